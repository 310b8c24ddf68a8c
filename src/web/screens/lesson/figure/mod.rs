//! A figure stands in for the board where 100 cards would be too small to read.

mod drawers;
mod histograms;
mod ring_sizes;
mod rooms;
mod steps;
mod view;

pub use view::FigureView;
