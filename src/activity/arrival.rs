//! The page tells a new link from a return to an old one, since a return must refund no move.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The person followed a link, or typed one.
    Link,
    /// The person used Back, Forward or a reload.
    Return,
}
