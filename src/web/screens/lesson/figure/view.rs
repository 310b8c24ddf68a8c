use super::drawers::Drawers;
use super::histograms::Histograms;
use super::ring_sizes::RingSizes;
use super::rooms::Rooms;
use crate::trick::Frame;
use crate::web::screens::lesson::slide::Figure;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub figure: Figure,
    pub frame: Rc<Frame>,
    /// This is called when a running figure has got to its end.
    pub on_end: Callback<()>,
}

#[component]
pub fn FigureView(
    Props {
        figure,
        frame,
        on_end,
    }: &Props,
) -> Html {
    let drawing = match figure {
        Figure::Drawers => html!(<Drawers />),
        Figure::Rooms(prison, run) => html!(<Rooms {prison} run={*run} {on_end} />),
        Figure::Histograms { seed, run } => html!(<Histograms seed={*seed} run={*run} {on_end} />),
        Figure::RingSizes => html!(<RingSizes {frame} />),
    };
    html!(<div class="figure"><div class="figure-space">{drawing}</div></div>)
}
