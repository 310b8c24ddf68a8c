//! A chart is a plot area inside labelled axes, drawn at its true size to keep the text readable.

use super::scale::{Scale, Span};
use crate::text::odds::percent;
use crate::web::ui::{Point, Space, Words, use_space};
use yew::prelude::*;

/// These margins are the pixels from each edge of a chart to its plot.
const LEFT: f64 = 50.0;
const RIGHT: f64 = 16.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 46.0;

/// The `Html` is a probe, which must be drawn beside the chart.
#[hook]
pub fn use_chart_width() -> (Html, f64) {
    let (probe, space) = use_space();
    (probe, space.unwrap_or(Space::UNKNOWN).width)
}

pub struct Axis {
    pub title: AttrValue,
    /// Each tick has a pixel and a label.
    pub ticks: Vec<(f64, AttrValue)>,
}

impl Axis {
    pub fn of_counts(title: AttrValue, scale: &Scale, values: &[f64]) -> Self {
        let tick = |&value: &f64| (scale.at(value), (value as usize).to_string().into());
        Self {
            title,
            ticks: values.iter().map(tick).collect(),
        }
    }

    pub fn of_shares(words: Words, title: AttrValue, scale: &Scale) -> Self {
        let step = scale.round_step(36.0);
        let decimals = (-(step * 100.0).log10() - 1e-9).ceil() as usize;
        let tick = |share| (scale.at(share), words.say(percent(share, decimals)));
        Self {
            title,
            ticks: scale.multiples_of(step).into_iter().map(tick).collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Plot {
    size: Point,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Plot {
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            size: Point::new(width, height),
            left: LEFT,
            right: width - RIGHT,
            top: TOP,
            bottom: height - BOTTOM,
        }
    }

    /// The labels that need this room are on the left.
    pub fn with_labels_of(self, characters: usize) -> Self {
        Self {
            left: 12.0 + 8.0 * characters as f64,
            ..self
        }
    }

    pub fn rightwards(self) -> Span {
        Span::new(self.left, self.right)
    }

    pub fn upwards(self) -> Span {
        Span::new(self.bottom, self.top)
    }

    pub fn draw(self, description: AttrValue, x: Axis, y: Axis, marks: Html) -> Html {
        let Self {
            size,
            left,
            right,
            top,
            bottom,
        } = self;
        let grid_line = |&(at, _): &(f64, _)| format!("M{}H{right}", Point::new(left - 4.0, at));
        let notch = |&(at, _): &(f64, _)| format!("M{}v5", Point::new(at, bottom));
        let grid: String = y.ticks.iter().map(grid_line).collect();
        let notches: String = x.ticks.iter().map(notch).collect();
        let x_label = |(at, text)| label("is-centred", Point::new(at, bottom + 16.0), text);
        let y_label = |(at, text)| label("is-before", Point::new(left - 8.0, at), text);
        let under_the_middle = Point::new(left.midpoint(right), bottom + 36.0);
        html! {
            <svg
                role="img" aria-label={description}
                width={size.x.to_string()} height={size.y.to_string()}
            >
                {shape("chart-grid", grid)}
                <g>{marks}</g>
                {shape("chart-axis", format!("M{left} {top}V{bottom}H{right}{notches}"))}
                <g>{for x.ticks.into_iter().map(x_label)}</g>
                <g>{for y.ticks.into_iter().map(y_label)}</g>
                {label("chart-title is-centred", under_the_middle, x.title)}
                {label("chart-title", Point::new(0.0, 10.0), y.title)}
            </svg>
        }
    }
}

pub fn shape(class: &'static str, path: String) -> Html {
    html!(<path {class} d={path} />)
}

pub fn label(class: &'static str, at: Point, text: AttrValue) -> Html {
    html!(<text {class} transform={format!("translate({at})")}>{text}</text>)
}

/// This and the next two functions return SVG path data.
pub fn line(points: impl IntoIterator<Item = Point>) -> String {
    let command = |(index, point)| format!("{}{point}", if index == 0 { 'M' } else { 'L' });
    points.into_iter().enumerate().map(command).collect()
}

pub fn rectangle(one: Point, other: Point) -> String {
    format!("M{one}H{:.1}V{:.1}H{:.1}Z", other.x, other.y, one.x)
}

pub fn dot(centre: Point) -> String {
    format!("M{centre}m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0")
}
