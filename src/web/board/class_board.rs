//! A class's rings fill the projector. One board stays from the hunt that is lost to the one that
//! is won, so the class sees one picture untangle, part in two, and light up.

use super::marks::Marks;
use super::rings::{Entrance, RingsPane};
use super::row::RowPane;
use super::selection::use_selection;
use super::{Arrows, ClassGuides, Guides, Interaction};
use crate::trick::Frame;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub frame: Rc<Frame>,
    pub guides: Rc<ClassGuides>,
    #[prop_or_default]
    pub interaction: Interaction,
}

#[component]
pub fn ClassBoard(
    Props {
        frame,
        guides,
        interaction,
    }: &Props,
) -> Html {
    let (selection, on_gesture) = use_selection(frame, interaction);
    let can_swap = matches!(interaction, Interaction::Swap(_));
    let no_arrows = Guides {
        arrows: Arrows::None,
        ..Guides::default()
    };
    // A mouse that was left lying on the rings must not dim them.
    let selection = if can_swap {
        selection
    } else {
        Default::default()
    };
    let mut marks = Marks::new(frame, selection, &no_arrows);
    marks.class = Some(guides.clone());
    let marks = Rc::new(marks);
    let entrance = if guides.is_tangled {
        Entrance::Tangled
    } else {
        Entrance::AtOnce
    };
    html! {
        <div class={classes!("board", "class-board", can_swap.then_some("can-swap"))}>
            // The keyboard picks from the row, which shows only while it has the focus.
            if can_swap {
                <RowPane
                    {frame} marks={&marks} shuffle={None} beads_on_show={None} {can_swap}
                    on_gesture={&on_gesture}
                />
            }
            if let Some(cycles) = frame.cycles() {
                <RingsPane {cycles} {entrance} {marks} {can_swap} {on_gesture} on_beads={None} />
            }
        </div>
    }
}
