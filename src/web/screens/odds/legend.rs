use super::cells::{CERTAIN_SHADE, SHADES};
use crate::trick::Chance;
use crate::trick::odds::Region;
use crate::web::ui::{Words, say};
use yew::prelude::*;

pub fn legend(words: Words) -> Html {
    let any_impossible = Region::Impossible {
        ceiling: Chance::Vanishing,
    };
    html! {
        <div class="legend">
            <ul>
                for region in [Region::Guaranteed, Region::Open, any_impossible] {
                    <li>{region_key(words, region)}</li>
                }
            </ul>
            <div class="legend-shades">
                {say!(words, "legend-shades")}
                <ul>
                    for (least, class) in SHADES {
                        <li><span {class} />{say!(words, "percent", number = least)}</li>
                    }
                </ul>
            </div>
        </div>
    }
}

pub fn region_key(words: Words, region: Region) -> Html {
    let (class, name) = match region {
        Region::Guaranteed => (CERTAIN_SHADE, say!(words, "region-guaranteed")),
        Region::Open => ("shade-0", say!(words, "region-open")),
        Region::Impossible { .. } => ("shade-0 is-hatched", say!(words, "region-impossible")),
    };
    html!(<><span class={classes!(class, "swatch")} />{name}</>)
}
