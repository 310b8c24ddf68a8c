use gloo_timers::callback::Interval;
use js_sys::{Object, Reflect};
use time::{Date, Month};
use yew::prelude::*;

/// A timer set for midnight would be late after a sleep, and wrong after a flight.
const MILLISECONDS_BETWEEN_LOOKS: u32 = 20_000;

/// The date is that of the device's time zone.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let month = Month::January.nth_next(now.get_month() as u8);
    Date::from_calendar_date(now.get_full_year() as i32, month, now.get_date() as u8)
        .expect("the clock shows a real date")
}

#[hook]
pub fn use_today() -> Date {
    let date = use_state_eq(today);
    use_effect_with(date.setter(), |date| {
        let date = date.clone();
        let looks = Interval::new(MILLISECONDS_BETWEEN_LOOKS, move || date.set(today()));
        || drop(looks)
    });
    *date
}

#[derive(Clone, Copy)]
pub enum DateStyle {
    Day,
    Short,
    Full,
    Month,
    Weekday,
}

pub fn format_date(date: Date, style: DateStyle, language: &str) -> String {
    let parts: &[(&str, &str)] = match style {
        DateStyle::Day => &[("weekday", "long"), ("day", "numeric"), ("month", "long")],
        DateStyle::Short => &[("day", "numeric"), ("month", "short")],
        DateStyle::Full => &[("day", "numeric"), ("month", "short"), ("year", "numeric")],
        DateStyle::Month => &[("month", "long"), ("year", "numeric")],
        DateStyle::Weekday => &[("weekday", "short")],
    };
    let options = Object::new();
    for &(part, form) in parts {
        let _ = Reflect::set(&options, &part.into(), &form.into());
    }
    let month_from_zero = i32::from(u8::from(date.month())) - 1;
    js_sys::Date::new_with_year_month_day(date.year() as u32, month_from_zero, date.day().into())
        .to_locale_date_string(language, &options)
        .into()
}
