//! A live class has three formats: the socket's messages, room codes, and the results as CSV.

mod code;
mod messages;
mod results;

pub use code::RoomCode;
pub use messages::{
    ClientMessage, Denial, Hello, JoinInfo, JoinState, LONGEST_MESSAGE, MESSAGES_A_SECOND,
    MOST_ROOMS, NumberedMessage, PING_INTERVAL, SILENCE_LIMIT, ServerMessage, VERSION,
};
pub use results::results_csv;
