//! The browser knows how each language writes a number.

use js_sys::{Array, Intl, Object, Reflect};
use wasm_bindgen::JsValue;

/// A large number is written in words, as in "268 million".
pub fn in_words(number: f64, language: &str) -> String {
    let options = [
        ("notation", JsValue::from("compact")),
        ("compactDisplay", "long".into()),
        ("maximumSignificantDigits", 3.into()),
    ];
    format(number, language, &options)
}

pub fn has_decimal_comma(language: &str) -> bool {
    format(0.5, language, &[]).contains(',')
}

fn format(number: f64, language: &str, options: &[(&str, JsValue)]) -> String {
    let object = Object::new();
    for (name, value) in options {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    let format = Intl::NumberFormat::new(&Array::of1(&language.into()), &object).format();
    let text = format.call1(&JsValue::UNDEFINED, &number.into()).ok();
    text.and_then(|text| text.as_string()).unwrap_or_default()
}
