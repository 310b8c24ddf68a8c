//! What every chart has: a plot area inside labelled axes. Charts are drawn at their true size, so text stays readable.

use crate::text::odds::percent;
use crate::web::geometry::{Point, Scale, log10};
use crate::web::words::Words;
use yew::prelude::*;

/// Pixels from each edge of a chart to its plot.
const LEFT: f64 = 50.0;
const RIGHT: f64 = 16.0;
const TOP: f64 = 40.0;
const BOTTOM: f64 = 46.0;

pub struct Axis {
    pub title: AttrValue,
    /// Pixels, and labels.
    pub ticks: Vec<(f64, AttrValue)>,
}

impl Axis {
    pub fn of_counts(title: AttrValue, scale: &Scale, values: &[f64]) -> Self {
        Self {
            title,
            ticks: values.iter().map(|&value| (scale.at(value), (value as usize).to_string().into())).collect(),
        }
    }

    pub fn of_shares(words: Words, title: AttrValue, scale: &Scale) -> Self {
        let (values, step) = scale.even_ticks(36.0, 0.0);
        let decimals = (-log10(step * 100.0) - 1e-9).ceil() as usize;
        Self {
            title,
            ticks: values.iter().map(|&share| (scale.at(share), words.say(percent(share, decimals)))).collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Plot {
    pub size: Point,
    left: f64,
}

impl Plot {
    pub fn new(width: f64, height: f64) -> Self {
        Self { size: Point::new(width, height), left: LEFT }
    }

    /// Leaves room for labels of this many characters on the left.
    pub fn with_labels_of(self, characters: usize) -> Self {
        Self { left: 12.0 + 8.0 * characters as f64, ..self }
    }

    /// From left to right.
    pub fn across(self) -> (f64, f64) {
        (self.left, self.size.x - RIGHT)
    }

    /// From bottom to top.
    pub fn upwards(self) -> (f64, f64) {
        (self.size.y - BOTTOM, TOP)
    }

    pub fn draw(self, description: AttrValue, x: Axis, y: Axis, marks: Html) -> Html {
        let ((left, right), (bottom, top)) = (self.across(), self.upwards());
        let grid: String = y.ticks.iter().map(|(at, _)| format!("M{}H{right}", Point::new(left - 4.0, *at))).collect();
        let notches: String = x.ticks.iter().map(|(at, _)| format!("M{}v5", Point::new(*at, bottom))).collect();
        html! {
            <svg role="img" aria-label={description} width={self.size.x.to_string()} height={self.size.y.to_string()}>
                {shape("chart-grid", grid)}
                <g>{marks}</g>
                {shape("chart-axis", format!("M{left} {top}V{bottom}H{right}{notches}"))}
                <g>
                    {for x.ticks.into_iter().map(|(at, text)| label("is-centred", Point::new(at, bottom + 16.0), text))}
                </g>
                <g>{for y.ticks.into_iter().map(|(at, text)| label("is-before", Point::new(left - 8.0, at), text))}</g>
                {label("chart-title is-centred", Point::new(left.midpoint(right), bottom + 36.0), x.title)}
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

/// Path data for straight lines through `points`.
pub fn line(points: impl IntoIterator<Item = Point>) -> String {
    points
        .into_iter()
        .enumerate()
        .map(|(index, point)| format!("{}{point}", if index == 0 { 'M' } else { 'L' }))
        .collect()
}

/// Path data for the rectangle with these opposite corners.
pub fn rectangle(one: Point, other: Point) -> String {
    format!("M{one}H{:.1}V{:.1}H{:.1}Z", other.x, other.y, one.x)
}

/// Path data for a dot.
pub fn dot(centre: Point) -> String {
    format!("M{centre}m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0")
}
