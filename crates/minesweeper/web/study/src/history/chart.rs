//! The chart of progress, as SVG in CSS pixels.

use super::trend::{Metric, Trend};
use crate::figures::{self, local_time};
use web_kit::dom::{Node, el};

web_kit::messages! {
    in "chart";
    pub(super) WIN_RATE;
    TOO_FEW;
    SPOKEN(figure, games, first, last);
}

const HEIGHT: u32 = 220;
const TOP: u32 = 10;
const BOTTOM: u32 = HEIGHT - 26;
const LEFT: u32 = 48;
const RIGHT_MARGIN: u32 = 8;

pub(super) fn name(metric: Metric) -> &'static str {
    match metric {
        Metric::Time => figures::TIME.get(),
        Metric::Speed => figures::SPEED,
        Metric::Efficiency => figures::EFFICIENCY.get(),
        Metric::WinRate => WIN_RATE.get(),
    }
}

pub(super) fn chart<M>(trend: &Trend, metric: Metric, width: u32) -> Node<M> {
    let &[first, .., last] = trend.line.as_slice() else {
        return el("p.muted.no-chart").text(TOO_FEW);
    };
    let right = width.max(2 * LEFT) - RIGHT_MARGIN;
    let ticks = trend.ticks();
    let (low, high) = (ticks[0], ticks[ticks.len() - 1]);
    let y = |value: u64| BOTTOM - ((value - low) * u64::from(BOTTOM - TOP) / (high - low)) as u32;
    let path = |values: &[u32], joint: &str, ending: &str| -> String {
        let x = |place| LEFT + 4 + place * (right - LEFT - 8) / (values.len() as u32 - 1);
        let joint = |place| if place == 0 { "M" } else { joint };
        let part = |(place, &value): (u32, &u32)| {
            format!("{}{} {}{ending}", joint(place), x(place), y(value.into()))
        };
        (0..).zip(values).map(part).collect()
    };
    let rules: String = ticks.iter().map(|&tick| format!("M{LEFT} {}H{right}", y(tick))).collect();
    let [from, to] = trend.unix_ms.map(|unix_ms| local_time(unix_ms).0.to_string());
    let [first, last] = [first, last].map(|value| written(value.into(), metric));
    el("svg.chart")
        .attr("viewBox", format!("0 0 {width} {HEIGHT}"))
        .attr("role", "img")
        .attr("aria-label", SPOKEN.fill(&[&name(metric), &trend.games, &first, &last]))
        .child(el("path.rules").attr("d", rules))
        .child(el("path.dots").attr("d", path(&trend.points, "M", "h.01")))
        .child(el("path.line").attr("d", path(&trend.line, "L", "")))
        .child(label(from, LEFT, HEIGHT - 5, "start"))
        .child(label(to, right, HEIGHT - 5, "end"))
        .children(
            ticks.iter().map(|&tick| label(written(tick, metric), LEFT - 6, y(tick) + 4, "end")),
        )
}

fn label<M>(words: String, x: u32, y: u32, anchor: &'static str) -> Node<M> {
    el("text")
        .attr("x", x.to_string())
        .attr("y", y.to_string())
        .attr("text-anchor", anchor)
        .text(words)
}

fn written(thousandths: u64, metric: Metric) -> String {
    let number = format!("{}.{:02}", thousandths / 1000, thousandths % 1000 / 10);
    let unit = match metric {
        Metric::Time => " s",
        Metric::Speed => "",
        Metric::Efficiency | Metric::WinRate => "%",
    };
    format!("{}{unit}", number.trim_end_matches('0').trim_end_matches('.'))
}
