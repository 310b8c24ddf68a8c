use web_sys::Window;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

/// A window that has this name already is used again.
pub fn open_window(address: &str, name: &str) {
    let opened =
        window().open_with_url_and_target_and_features(address, name, "width=1100,height=760");
    if let Ok(Some(opened)) = opened {
        let _ = opened.focus();
    }
}

/// The time is in milliseconds, from a clock that never goes back.
pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

/// Nine digits are plenty for a seed, and keep links short.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64) % 1_000_000_000
}

/// A secret is 128 random bits, in hexadecimal.
pub fn new_secret() -> String {
    let half = || getrandom::u64().expect("every browser has random numbers");
    format!("{:016x}{:016x}", half(), half())
}
