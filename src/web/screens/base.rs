//! Shared links start with a base address, which other people may or may not be able to open.

use crate::formats::link::{Link, PUBLIC_ADDRESS};
use crate::web::browser::{files, window};

pub struct SharedAddress {
    pub address: String,
    pub is_public: bool,
}

impl SharedAddress {
    pub fn of(link: &Link) -> Self {
        let own = window().location().href().unwrap_or_default();
        let class_server = files::class_server();
        let base = match &class_server {
            Some(for_phones) => Base::in_class(for_phones, &own),
            None => Base::new(PUBLIC_ADDRESS, &own),
        };
        Self {
            address: link.address(base.address),
            is_public: base.is_public,
        }
    }

    /// A page that was opened from a file has only a fragment to share.
    pub fn has_site(&self) -> bool {
        !self.address.starts_with('#')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Base<'a> {
    /// A file's address is left empty, since its path is nobody else's business.
    pub address: &'a str,
    /// Only this device can open an address that isn't public.
    pub is_public: bool,
}

impl<'a> Base<'a> {
    /// The teacher's own address works on their machine alone, but the phones' is known to work.
    pub fn in_class(for_phones: &'a str, own: &'a str) -> Self {
        let own = Self::new(None, own);
        if own.is_public {
            own
        } else {
            Self::new(None, for_phones)
        }
    }

    /// `own` is the address in the address bar.
    pub fn new(public: Option<&'a str>, own: &'a str) -> Self {
        let address = public.filter(|address| !address.is_empty()).unwrap_or(own);
        let Some(("http" | "https", rest)) = address.split_once("://") else {
            return Self {
                address: "",
                is_public: false,
            };
        };
        let host = rest
            .split(['/', ':', '#', '?'])
            .next()
            .unwrap_or("")
            .trim_end_matches('.');
        let is_loopback =
            host.starts_with("127.") || host == "0.0.0.0" || rest.starts_with("[::1]");
        let is_localhost = host.rsplit('.').next() == Some("localhost");
        Self {
            address,
            is_public: !is_loopback && !is_localhost,
        }
    }
}
