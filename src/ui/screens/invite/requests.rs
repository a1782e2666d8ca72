//! Those who ask to join.

use leptos::prelude::*;

use crate::live::{JoinRequest, hosting};
use crate::ui::components::{Button, Each, Label, LeakFreeMemo, Paragraph, Portrait, Show};
use crate::ui::state::{use_live, use_session, use_store};

#[component]
pub fn Requests() -> impl IntoView {
    let live = use_live();
    view! {
        <div aria-live="polite">
            <ul class="stack requests" aria-label="Asking to join">
                <Each items=move || live.requests() key=|request| request.key let:request>
                    <Request request />
                </Each>
            </ul>
        </div>
    }
}

#[component]
fn Request(request: LeakFreeMemo<JoinRequest>) -> impl IntoView {
    let (session, store, live) = (use_session(), use_store(), use_live());
    let key = request.read_untracked().key;
    let name = move || request.read().name.to_string();
    let asks = move || match &*request.read() {
        request if request.is_onlooker => "asks to watch".into(),
        request => format!("asks to join · {}", request.description),
    };
    let gives_way = move || {
        let replaced = store.read(|library| {
            hosting::replaced_by(library, &session.id.read_value(), &request.read())
        });
        replaced.map(|name| {
            format!("Takes the place of your {name}. Any sheet of yours is kept under Deleted.")
        })
    };
    let problem = LeakFreeMemo::new(move || {
        let checked = store.read(|library| request.read().check(library, &session.id.read_value()));
        checked.err().map(|refusal| refusal.to_string())
    });
    let answered = move |words: String| {
        session.messages().clear();
        session.messages().announce(words);
        session.messages().restore_focus();
    };
    let let_in = move || {
        let words = format!("{} has joined", name());
        match live.let_in(key) {
            Ok(()) => answered(words),
            Err(refusal) => session.messages().say(refusal),
        }
    };
    let decline = move || {
        let words = format!("{} is not let in", name());
        live.decline(key);
        answered(words);
    };
    view! {
        <li class="card request">
            <div class="combatant">
                <Portrait emblem=move || request.get().emblem />
                <span class="who">
                    <Label class="name" verbatim=true text=name />
                    <Label class="hint" text=asks />
                </span>
                <span class="short-code">
                    <Label class="big" verbatim=true text=move || request.get().code />
                    <span class="note">"on their screen too?"</span>
                </span>
            </div>
            <Show
                when=move || problem.read().is_some()
                fallback=move || {
                    view! {
                        <Paragraph class="hint" text=move || gives_way().unwrap_or_default() />
                    }
                }
            >
                <Paragraph class="wrong" text=move || problem.get().unwrap_or_default() />
            </Show>
            <div class="row even">
                <Button
                    class="outline"
                    label="No"
                    aria_label=move || format!("No to {}", name())
                    on_press=decline
                />
                <Show when=move || problem.read().is_none()>
                    <Button
                        class="primary"
                        label="Let in"
                        aria_label=move || format!("Let in {}", name())
                        on_press=let_in
                    />
                </Show>
            </div>
        </li>
    }
}
