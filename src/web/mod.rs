/// x
pub fn start() {}
