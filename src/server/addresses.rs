//! The server's addresses come from the machine's interfaces. Nothing is contacted to find them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use url::Url;

/// The interfaces of VPNs, containers and virtual machines have names that start like these.
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "wg",
];

#[derive(Clone)]
pub struct Addresses {
    listening: SocketAddr,
    public_url: Option<Url>,
}

impl Addresses {
    pub fn new(listening: SocketAddr, public_url: Option<Url>) -> Self {
        Self {
            listening,
            public_url,
        }
    }

    pub fn public_url(&self) -> Option<&Url> {
        self.public_url.as_ref()
    }

    /// The list is never empty, and starts with the address that phones most likely reach. It
    /// changes when the machine joins another network.
    pub fn for_phones(&self) -> Vec<String> {
        if self.public_url.is_some() || !self.listening.ip().is_unspecified() {
            return vec![self.for_teacher()];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let named = interfaces
            .into_iter()
            .map(|interface| (interface.ip(), interface.name));
        let ranked = ranked(named.collect());
        if ranked.is_empty() {
            return vec![self.for_teacher()];
        }
        ranked.into_iter().map(|ip| self.url(ip)).collect()
    }

    /// The teacher uses loopback where possible, which outlasts a change of network and keeps the
    /// key off the network.
    pub fn for_teacher(&self) -> String {
        match (&self.public_url, self.listening.ip()) {
            (Some(url), _) => url.to_string(),
            (None, IpAddr::V4(Ipv4Addr::UNSPECIFIED)) => self.url(Ipv4Addr::LOCALHOST.into()),
            (None, IpAddr::V6(Ipv6Addr::UNSPECIFIED)) => self.url(Ipv6Addr::LOCALHOST.into()),
            (None, ip) => self.url(ip),
        }
    }

    fn url(&self, ip: IpAddr) -> String {
        format!("http://{}/", SocketAddr::new(ip, self.listening.port()))
    }
}

fn ranked(interfaces: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    let rank = |(ip, name): (IpAddr, String)| {
        let IpAddr::V4(ip) = ip else { return None };
        let name = name.to_lowercase();
        let is_virtual =
            name.contains("vpn") || VIRTUAL.iter().any(|start| name.starts_with(start));
        let range = match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ if ip.is_link_local() => 4,
            _ => 3,
        };
        (!ip.is_loopback()).then_some((is_virtual, range, ip))
    };
    let mut ranks: Vec<_> = interfaces.into_iter().filter_map(rank).collect();
    ranks.sort_unstable();
    ranks.into_iter().map(|(.., ip)| ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_a_vpn_and_docker() {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("10.8.0.2", "tun0"),
            ("192.168.56.1", "VirtualBox Host-Only Network"),
            ("169.254.3.4", "eth0"),
            ("fe80::1", "wlan0"),
            ("172.20.10.2", "wlan0"),
        ];
        let parsed = interfaces.map(|(ip, name)| (ip.parse().unwrap(), name.to_owned()));
        let order: Vec<String> = ranked(parsed.to_vec())
            .iter()
            .map(IpAddr::to_string)
            .collect();
        assert_eq!(
            order,
            [
                "172.20.10.2",
                "169.254.3.4",
                "192.168.56.1",
                "10.8.0.2",
                "172.17.0.1"
            ]
        );
    }
}
