//! The rules reference, with its contents and search.

use leptos::html;
use leptos::prelude::*;
use strum::IntoEnumIterator;
use web_sys::ScrollLogicalPosition;

use crate::browser::page;
use crate::reference::{Book, Rule};
use crate::route::{Screen, rule_href, rule_in};
use crate::search::Query;
use crate::ui::common::{Blocks, PlainScreen, RuleText};
use crate::ui::components::{Keyed, Label, LeakFreeSignal, Paragraph, SearchBox};
use crate::ui::route::Route;
use crate::ui::state::{Layout, Viewport};

#[component]
pub fn RulesScreen(book: Book) -> impl IntoView {
    let typed = LeakFreeSignal::new(String::new());
    let tab = move |other: Book| {
        view! {
            <a
                class="button outline"
                href=Screen::Rules(other).href()
                aria-current=(other == book).then_some("page")
                on:click=move |_| typed.set(String::new())
            >
                <span class="label">{other.preface().title}</span>
            </a>
        }
    };
    let found = move || {
        Some(Query::new(&typed.read()))
            .filter(|query| !query.is_empty())
            .map(|query| Rule::search(&query))
    };
    let text = move |found| match found {
        Some(rules) => view! { <Found rules /> }.into_any(),
        None => view! { <WholeBook book /> }.into_any(),
    };
    view! {
        <PlainScreen title="Rules" class="rules">
            <nav class="books" aria-label="Books">
                {Book::iter().map(tab).collect_view()}
            </nav>
            <SearchBox aria_label="Search the rules" query=typed />
            <Keyed value=found children=text />
        </PlainScreen>
    }
}

fn chapters(book: Book) -> Vec<Vec<Rule>> {
    let rules: Vec<_> = book.rules().collect();
    rules
        .chunk_by(|one, next| one.passage().chapter == next.passage().chapter)
        .map(Vec::from)
        .collect()
}

#[component]
fn WholeBook(book: Book) -> impl IntoView {
    let has_room = expect_context::<Viewport>().layout.get_untracked() != Layout::Phone;
    let chapters = chapters(book);
    // Notified by a tap on the entry that the address already names, which changes no address.
    let tapped = LeakFreeSignal::new(());
    let on_click = move |_| set_timeout(move || tapped.notify(), std::time::Duration::ZERO);
    let entry = move |&rule: &Rule| {
        view! {
            <li>
                <a href=rule_href(rule) on:click=on_click>
                    {rule.passage().title}
                </a>
            </li>
        }
    };
    let contents = |rules: &Vec<Rule>| {
        view! {
            <p class="chapter">{rules[0].passage().chapter}</p>
            <ul>{rules.iter().map(entry).collect_view()}</ul>
        }
    };
    let chapter = |rules: &Vec<Rule>| {
        view! {
            <h2>{rules[0].passage().chapter}</h2>
            {rules.iter().map(|&rule| view! { <LinkedRule rule tapped /> }).collect_view()}
        }
    };
    view! {
        <div class="book">
            <nav class="contents" aria-label="Contents">
                <details open=has_room>
                    <summary>"Contents"</summary>
                    {chapters.iter().map(contents).collect_view()}
                </details>
            </nav>
            <div class="stack">
                <div class="rule">
                    <h2>{book.preface().title}</h2>
                    <Blocks blocks=book.preface().blocks />
                </div>
                {chapters.iter().map(chapter).collect_view()}
            </div>
        </div>
    }
}

/// A rule that comes into view when the address names it.
#[component]
fn LinkedRule(rule: Rule, tapped: LeakFreeSignal<()>) -> impl IntoView {
    let route = expect_context::<Route>();
    let element = NodeRef::<html::Div>::new();
    Effect::new(move || {
        tapped.track();
        if let Some(element) = element.get().filter(|_| rule_in(&route.hash.read()) == Some(rule)) {
            element.focus().ok();
            page::reveal(&element, ScrollLogicalPosition::Start);
        }
    });
    view! {
        <div node_ref=element class="addressed" tabindex="-1">
            <RuleText rule />
        </div>
    }
}

#[component]
fn Found(rules: Vec<Rule>) -> impl IntoView {
    let heading = match rules.len() {
        0 => "No rule has those words".into(),
        1 => "1 rule has those words".into(),
        several => format!("{several} rules have those words"),
    };
    let result = |rule: Rule| {
        view! {
            <div class="card">
                <Paragraph class="hint" text=rule.passage().book.preface().title />
                <RuleText rule />
            </div>
        }
    };
    view! {
        <h2>
            <Label text=heading />
        </h2>
        {rules.into_iter().map(result).collect_view()}
    }
}
