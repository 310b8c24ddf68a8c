use super::{say, use_words};
use qrcodegen::QrCodeEcc;
use yew::prelude::*;

/// Scanners need a blank margin of this many modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
}

#[component]
pub fn QrCode(props: &Props) -> Html {
    let words = use_words();
    // The lowest error correction gives the largest modules, which carry best across a room.
    let Ok(code) = qrcodegen::QrCode::encode_binary(props.text.as_bytes(), QrCodeEcc::Low) else {
        return html!(<p class="aside">{say!(words, "qr-too-long")}</p>);
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg
            class="qr-code" role="img" aria-label={say!(words, "qr-code")}
            viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}
        >
            <path d={path} />
        </svg>
    }
}
