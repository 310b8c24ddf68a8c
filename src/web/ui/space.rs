use crate::web::browser::use_client_size;
use yew::prelude::*;

/// A space is the room that the style sheet gives to something. A picture among text has no height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub width: f64,
    pub height: Option<f64>,
}

impl Space {
    /// This stands in until the browser has measured, which is before it paints.
    pub const UNKNOWN: Self = Self {
        width: 320.0,
        height: None,
    };
}

/// The `Html` is a probe, which must be drawn inside the pane. The space is `None`
/// until it is known.
///
/// Where the style sheet flattens the probe, the space has no height.
#[hook]
pub fn use_space() -> (Html, Option<Space>) {
    let probe = use_node_ref();
    let space = match use_client_size(&probe) {
        Some((width @ 1.., height)) => Some(Space {
            width: width.into(),
            height: (height > 0).then(|| height.into()),
        }),
        _ => None,
    };
    (html!(<div class="probe" ref={probe} />), space)
}
