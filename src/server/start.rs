use super::addresses::Addresses;
use super::database::Database;
use super::error::DataError;
use super::http::{self, ServerState};
use super::room_service::RoomService;
use super::site::Site;
use crate::formats::class::{ClassRoute, ClassWindow, JoinRoute};
use crate::formats::link::Route;
use crate::text::{Message, message};
use axum::serve::ListenerExt;
use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::sync::mpsc;
use url::Url;

/// A thousand phones may all come back at once.
const WAITING_CONNECTIONS: u32 = 2048;
const MOST_OPEN_FILES: u64 = 1 << 18;
const WAITING_MESSAGES: usize = 4096;

pub struct ServerOptions {
    pub address: SocketAddr,
    pub data: PathBuf,
    /// Without a folder, the server uses the site embedded in this executable.
    pub site: Option<PathBuf>,
    pub public_url: Option<Url>,
}

pub struct Server {
    pub address: SocketAddr,
    pub join_link: String,
    pub teachers_link: String,
    pub staff_link: String,
    runtime: Runtime,
    listener: TcpListener,
    site: Site,
    addresses: Addresses,
    room_service: RoomService,
}

impl Server {
    pub fn has_page_inside() -> bool {
        Site::is_embedded()
    }

    pub fn start(options: ServerOptions) -> Result<Self, Message> {
        let site = match &options.site {
            Some(folder) => Site::read(folder)?,
            None => Site::embedded().ok_or_else(|| message!("cli-class-no-page"))?,
        };
        // Each phone is an open file, and the usual limit is 256 or 1,024.
        if let Err(error) = rlimit::increase_nofile_limit(MOST_OPEN_FILES) {
            tracing::warn!(%error, "could not raise the limit on connections");
        }
        let runtime = Runtime::new()
            .map_err(|error| message!("cli-class-system", cause = error.to_string()))?;
        let (listener, address) = runtime
            .block_on(async { listen(options.address) })
            .map_err(|error| {
                let address = options.address.to_string();
                match error.kind() {
                    io::ErrorKind::AddrInUse => message!("cli-class-port-taken", address),
                    _ => message!("cli-class-listen", address, cause = error.to_string()),
                }
            })?;
        let addresses = Addresses::new(address, options.public_url);

        let data_error = |error: DataError| error.message(&options.data);
        let database = Database::open(&options.data).map_err(data_error)?;
        let mut room_service = RoomService::new(database, addresses.clone()).map_err(data_error)?;
        let (room, pass) = room_service.resume_or_open().map_err(data_error)?;
        let join = JoinRoute::Room {
            room: room.clone(),
            pass: Some(pass),
        };
        let teach = ClassRoute::Live {
            room: Some(room),
            key: Some(room_service.keys().teacher.clone()),
            window: ClassWindow::Projector,
        };
        let staff = ClassRoute::Guide {
            staff_key: Some(room_service.keys().staff.clone()),
        };
        Ok(Self {
            address,
            join_link: join.link().address(&addresses.for_phones()[0]),
            teachers_link: teach.link().address(&addresses.for_teacher()),
            staff_link: staff.link().address(&addresses.for_phones()[0]),
            runtime,
            listener,
            site,
            addresses,
            room_service,
        })
    }

    /// The server runs until the process ends. Every change is stored at once, so
    /// there is no shutdown step.
    pub fn run(self) {
        let (sender, receiver) = mpsc::channel(WAITING_MESSAGES);
        let state = Arc::new(ServerState {
            site: self.site,
            addresses: self.addresses,
            room_service: sender.clone(),
        });
        let service = http::router(state).into_make_service_with_connect_info::<SocketAddr>();
        let listener = self.listener.tap_io(|stream| {
            // An answer shouldn't wait to be sent with the next.
            let _ = stream.set_nodelay(true);
        });
        self.runtime.spawn(RoomService::send_ticks(sender));
        self.runtime
            .spawn(async { axum::serve(listener, service).await });
        self.room_service.run(receiver);
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // Reuse lets a restart get its port back at once. On Windows it would let two servers share the
    // port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let bound = socket.local_addr()?;
    Ok((socket.listen(WAITING_CONNECTIONS)?, bound))
}
