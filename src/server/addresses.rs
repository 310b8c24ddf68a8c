//! The server's addresses come from the machine's interfaces. Nothing is contacted to find them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use url::Url;

/// The interfaces of VPNs, containers and virtual machines have names that start like these.
const VIRTUAL: [&str; 18] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "ppp",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "vnic",
    "wg",
];
/// On Windows, VirtualBox's interface has an ordinary name, and is known only by its address.
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);

struct Interface {
    name: String,
    ip: IpAddr,
    is_up: bool,
}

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
        let interfaces = interfaces.into_iter().map(|own| Interface {
            ip: own.ip(),
            is_up: own.is_oper_up(),
            name: own.name,
        });
        ranked(interfaces)
            .into_iter()
            .map(|ip| self.url(ip))
            .collect()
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

/// A virtual interface is never first. On a machine with no other, loopback says that it has none.
fn ranked(interfaces: impl Iterator<Item = Interface>) -> Vec<IpAddr> {
    let rank = |interface: Interface| {
        let IpAddr::V4(ip) = interface.ip else {
            return None;
        };
        let name = interface.name.to_lowercase();
        let is_virtual = ip == VIRTUALBOX_HOST
            || name.contains("vpn")
            || VIRTUAL.iter().any(|start| name.starts_with(start));
        let range = match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ if ip.is_link_local() => 4,
            _ => 3,
        };
        (interface.is_up && !ip.is_loopback()).then_some((is_virtual, range, ip))
    };
    let mut ranks: Vec<_> = interfaces.filter_map(rank).collect();
    if ranks.iter().all(|&(is_virtual, ..)| is_virtual) {
        ranks.push((false, 0, Ipv4Addr::LOCALHOST));
    }
    ranks.sort_unstable();
    ranks.into_iter().map(|(.., ip)| ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(interfaces: &[(&str, &str, bool)]) -> String {
        let parsed = interfaces.iter().map(|&(ip, name, is_up)| Interface {
            name: name.to_owned(),
            ip: ip.parse().unwrap(),
            is_up,
        });
        Vec::from_iter(ranked(parsed).iter().map(IpAddr::to_string)).join(" ")
    }

    #[test]
    fn the_wifi_comes_before_a_vpn_docker_and_virtual_machines() {
        let interfaces = [
            ("127.0.0.1", "lo", true),
            ("172.17.0.1", "docker0", true),
            ("10.8.0.2", "tun0", true),
            ("192.168.56.1", "Ethernet 2", true),
            ("192.168.80.1", "VMware Network Adapter VMnet8", true),
            ("192.168.1.7", "eth1", false),
            ("169.254.3.4", "eth0", true),
            ("fe80::1", "wlan0", true),
            ("172.20.10.2", "wlan0", true),
        ];
        assert_eq!(
            order(&interfaces),
            "172.20.10.2 169.254.3.4 192.168.56.1 192.168.80.1 10.8.0.2 172.17.0.1"
        );
    }

    #[test]
    fn a_virtual_machines_address_is_not_first_even_when_it_is_the_only_one() {
        let interfaces = [
            ("192.168.57.1", "vboxnet1", true),
            ("10.0.0.5", "wlan0", false),
        ];
        assert_eq!(order(&interfaces), "127.0.0.1 192.168.57.1");
    }
}
