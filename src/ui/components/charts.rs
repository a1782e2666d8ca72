//! Small charts. Each has its figures as its name.

use leptos::prelude::*;

use super::{Label, LeakFreeMemo};
use crate::rules::rolls::Bar;
use crate::text::join;

/// A bar for each result of a roll, with the successes filled in.
#[component]
pub fn OddsChart(#[prop(into)] bars: LeakFreeMemo<Vec<Bar>>) -> impl IntoView {
    let outline = move |succeeds: Option<bool>| {
        let bars = bars.get();
        let tallest = bars.iter().map(|bar| bar.chance.0).fold(f64::MIN_POSITIVE, f64::max);
        let wanted = bars.iter().enumerate().filter(|(_, bar)| bar.succeeds == succeeds);
        let shape = |(index, bar): (usize, &Bar)| {
            let height = (bar.chance.0 / tallest * 96.0) as i64 + 4;
            format!("M{} 100v-{height}h9v{height}z", index * 10)
        };
        join(wanted.map(shape), "")
    };
    let figures = move || {
        let each = |bar: &Bar| format!("{}: {}", bar.result, bar.chance);
        format!("The chance of each result. {}", join(bars.read().iter().map(each), ", "))
    };
    let frame = move || format!("0 0 {} 100", (bars.read().len() * 10).saturating_sub(1));
    view! {
        <div class="odds" role="img" aria-label=figures>
            <Label text=move || join(bars.read().first().map(|bar| bar.result), "") />
            <svg viewBox=frame preserveAspectRatio="none" aria-hidden="true">
                <path class="fails" d=move || outline(Some(false)) />
                <path class="unknown" d=move || outline(None) />
                <path class="succeeds" d=move || outline(Some(true)) />
            </svg>
            <Label text=move || join(bars.read().last().map(|bar| bar.result), "") />
        </div>
    }
}

/// Health through a battle, as steps from left to right.
#[component]
pub fn HealthChart(
    #[prop(into)] points: LeakFreeMemo<Vec<i64>>,
    unit: &'static str,
) -> impl IntoView {
    let steps = move || {
        let points = points.get();
        let highest = points.iter().copied().max().unwrap_or(0).max(1) as f64;
        let depth = |point: i64| 100 - (point.max(0) as f64 / highest * 96.0) as i64;
        let step = |&point: &i64| format!("V{}h10", depth(point));
        format!(
            "M0 {}{}",
            points.first().map_or(100, |&first| depth(first)),
            join(points.iter().map(step), "")
        )
    };
    let figures =
        move || format!("{unit} through the battle: {}", join(points.read().iter(), ", "));
    let ends = move || {
        let points = points.read();
        format!("{unit} {} → {}", join(points.first(), ""), join(points.last(), ""))
    };
    view! {
        <div class="health-chart" role="img" aria-label=figures>
            <svg
                viewBox=move || format!("0 0 {} 100", points.read().len() * 10)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="area" d=move || steps() + "V100H0z" />
                <path class="edge" d=steps />
            </svg>
            <Label class="hint" text=ends />
        </div>
    }
}
