//! A reducer changes only its own state, and asks for everything else with these values.

use crate::activity::code::{Bundle, SandboxUse};
use crate::formats::class::{Hello, NumberedMessage};
use crate::formats::link::Link;
use crate::formats::saved::Changes;

/// `web/app/effects.rs` carries each of these out.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// The address bar shows the link, in the present history entry or in a new one.
    WriteAddress {
        link: Link,
        is_new_entry: bool,
    },
    FollowLink(Link),
    /// The link opens in a second window, which is known by this name.
    OpenWindow {
        link: Link,
        name: &'static str,
    },
    ScrollToTop,
    Store(Changes),
    /// The browser is asked never to delete what is stored, as it may to save space.
    ProtectStorage,
    /// The tab notes where a screen was left, for after a reload.
    RememberPlace {
        page: &'static str,
        link: Link,
    },
    Download {
        name: &'static str,
        text: String,
    },

    /// A socket to the class server is kept open with this greeting, or closed if there is none.
    Connect(Option<Hello>),
    Send(NumberedMessage),
    /// A student's phone needs a new secret, which stands for their seat.
    NewSeatSecret,
    /// Links that are shared from now on lead to this address of the class server.
    SetClassAddress(String),

    LoadBundle(Bundle),
    /// A sandbox is kept for this use, or is closed if there is none.
    UseSandbox(Option<SandboxUse>),
}
