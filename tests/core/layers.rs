//! Imports run one way. `docs/architecture.md` draws the layers.

use std::collections::BTreeSet;
use std::path::Path;

use syn::{Item, UseTree};

/// A module's path from the crate's root.
type Module = Vec<String>;

fn paths_in(tree: &UseTree, mut path: Module) -> Vec<Module> {
    match tree {
        UseTree::Path(step) => {
            match step.ident.to_string().as_str() {
                "crate" => path.clear(),
                "super" => _ = path.pop(),
                name => path.push(name.into()),
            }
            paths_in(&step.tree, path)
        }
        UseTree::Group(group) => {
            group.items.iter().flat_map(|item| paths_in(item, path.clone())).collect()
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![[path, vec![ident.to_string()]].concat()]
        }
        UseTree::Glob(_) => vec![path],
    }
}

/// Each module at or under this path, with each path that it imports.
fn imports(file: &Path, module: &Module) -> Vec<(Module, Module)> {
    if file.is_dir() {
        let in_child = |child: &Path| match child.file_stem().unwrap().to_str().unwrap() {
            "mod" | "lib" => imports(child, module),
            name => imports(child, &[module.clone(), vec![name.into()]].concat()),
        };
        return file
            .read_dir()
            .unwrap()
            .flat_map(|child| in_child(&child.unwrap().path()))
            .collect();
    }
    if file.extension() != Some("rs".as_ref()) {
        return Vec::new();
    }
    let items = syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap().items;
    let paths = items.iter().flat_map(|item| match item {
        Item::Use(import) => paths_in(&import.tree, module.clone()),
        _ => Vec::new(),
    });
    paths.map(|path| (module.clone(), path)).collect()
}

/// Each import, as one between the two siblings at which its paths part.
fn imports_between_siblings() -> BTreeSet<(String, String)> {
    let between = |(from, to): (Module, Module)| {
        let parting = from.iter().zip(&to).position(|(from, to)| from != to)?;
        Some((from[..=parting].join("::"), to[..=parting].join("::")))
    };
    imports(Path::new("src"), &Vec::new()).into_iter().filter_map(between).collect()
}

#[test]
fn no_chain_of_imports_leads_back_to_its_start() {
    let mut imports = imports_between_siblings();
    assert!(imports.contains(&("games".into(), "rules".into())));
    // Whatever imports nothing is on no cycle. Taking those away, again and again, leaves the cycles.
    loop {
        let importers: BTreeSet<_> = imports.iter().map(|(from, _)| from.clone()).collect();
        if imports.extract_if(.., |(_, to)| !importers.contains(to)).count() == 0 {
            break;
        }
    }
    assert_eq!(imports, BTreeSet::new());
}

#[test]
fn no_game_imports_another_and_no_screen_does() {
    let imports = imports_between_siblings();
    let is_module = |path: &str| !path.contains(char::is_uppercase);
    for folder in ["games::", "ui::games::", "ui::screens::"] {
        let across = imports.iter().filter(|(from, to)| {
            let is_child = from.strip_prefix(folder).is_some_and(|name| !name.contains("::"));
            is_child && from != "games::any" && is_module(to)
        });
        assert_eq!(across.collect::<Vec<_>>(), Vec::<&(String, String)>::new());
    }
}
