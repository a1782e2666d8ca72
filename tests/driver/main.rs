//! Runs the rule cases in `tests/cases/`, or in the folder that `METTLE_CASES` names.
//!
//! It holds no rule of its own: every step goes through `Character::apply`, as a tap does, and
//! every forecast through the `Forecast` that the screen runs.

mod abilities;
mod death_clock;
mod dice;
mod forecast;
mod keys;
mod steps;
mod unbound_tales;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use keys::{Failure, Keys};

type Verdict = Result<(), Failure>;

fn run_file(path: &Path) -> Result<Vec<(String, Verdict)>, Failure> {
    let mut file = Keys(std::fs::read_to_string(path)?.parse()?);
    let game = match file.text("game")?.as_deref() {
        Some("unbound-tales") => Some(&unbound_tales::GAME),
        Some("death-clock") => Some(&death_clock::GAME),
        Some("dice") => None,
        game => return Err(format!("unknown game {game:?}").into()),
    };
    let mut verdicts = Vec::new();
    for mut case in file.tables("case")?.unwrap_or_default() {
        let text = case.0.get("text").map(ToString::to_string);
        let name = case.text("name")?.or(text).ok_or("a case has no name")?;
        let verdict = match game {
            Some(game) => steps::run(case, game),
            None => dice::run(case),
        };
        verdicts.push((name, verdict));
    }
    if let Some(game) = game {
        for mut case in file.tables("forecast")?.unwrap_or_default() {
            verdicts.push((case.need("name")?, forecast::run(case, game)));
        }
    }
    file.finish()?;
    Ok(verdicts)
}

fn main() -> ExitCode {
    let folder = std::env::var_os("METTLE_CASES")
        .map_or(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), PathBuf::from);
    let entries = std::fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();

    let (mut passed, mut failed) = (0, 0);
    for path in paths {
        for (name, verdict) in
            run_file(&path).unwrap_or_else(|why| vec![("the file".into(), Err(why))])
        {
            match verdict {
                Ok(()) => passed += 1,
                Err(why) => {
                    println!("FAILED {}: {name}: {why}", path.display());
                    failed += 1;
                }
            }
        }
    }
    if passed + failed == 0 {
        println!("FAILED {}: there is no case here", folder.display());
        failed += 1;
    }
    println!("{passed} passed, {failed} failed");
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
