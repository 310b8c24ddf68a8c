//! A live class has links, room codes, the socket's messages, stored secrets, and results as CSV.

mod link;
mod messages;
mod results;
mod room_code;
mod stored;

pub use link::{ClassRoute, ClassWindow, JoinRoute, USUAL_STUDENTS};
pub use messages::{
    ClassSummary, ClientMessage, Denial, Destination, Hello, JoinInfo, LONGEST_MESSAGE,
    MESSAGES_A_SECOND, MOST_ROOMS, NumberedMessage, PING_INTERVAL, SILENCE_LIMIT, ServerMessage,
    VERSION,
};
pub use results::results_csv;
pub use room_code::RoomCode;
pub use stored::{STORED_LISTS, TeacherAccess};
