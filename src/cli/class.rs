//! `card-trick class` serves the page and a live class to the phones in a room.

use super::console;
use crate::server::{Server, ServerOptions};
use crate::text::{Message, message};
use clap::Parser;
use serde_json::json;
use std::io::IsTerminal;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use url::Url;

/// Run a live class: serve the page to the phones in the room, and print the teacher's link
#[derive(Parser)]
pub struct Arguments {
    /// The address to listen on. The default is every interface
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::UNSPECIFIED.into())]
    address: IpAddr,
    /// 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8052)]
    port: u16,
    /// Where the rooms are kept. The last one in it is resumed
    #[arg(long, value_name = "FILE", default_value = "card-trick-class.sqlite")]
    data: PathBuf,
    /// A built site, for an executable without the page inside it
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Where people reach the server, if it is behind a reverse proxy
    #[arg(long, value_name = "URL", value_parser = folder_url)]
    public_url: Option<Url>,
    /// Print the three links as one line of JSON
    #[arg(long)]
    json: bool,
}

fn folder_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok();
    let is_plain = |url: &Url| {
        ["http", "https"].contains(&url.scheme())
            && url.query().is_none()
            && url.fragment().is_none()
    };
    url.filter(is_plain)
        .ok_or("it should look like https://school.example/cards/")
}

/// The teacher's page opens by itself. An error waits to be read, since the window of a program
/// that was double-clicked closes when that ends.
pub fn run_by_double_click() -> ExitCode {
    let open_page = |teachers_link: &str| {
        if open::that_detached(teachers_link).is_err() {
            console::note(&message!("cli-class-no-browser"));
        }
    };
    let Err(problem) = serve(Arguments::parse(), open_page) else {
        return ExitCode::SUCCESS;
    };
    console::note(&problem);
    console::note(&message!("cli-class-press-enter"));
    let _ = std::io::stdin().read_line(&mut String::new());
    ExitCode::from(2)
}

pub fn run(arguments: Arguments) -> Result<(), Message> {
    serve(arguments, |_| {})
}

fn serve(arguments: Arguments, on_start: impl FnOnce(&str)) -> Result<(), Message> {
    // Selecting text in a Windows console blocks whoever writes to it, so a thread of its own does.
    let (log, _flush_at_the_end) = tracing_appender::non_blocking(std::io::stderr());
    tracing_subscriber::fmt()
        .with_writer(log)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .init();
    let server = Server::start(ServerOptions {
        address: SocketAddr::new(arguments.address, arguments.port),
        data: arguments.data.clone(),
        site: arguments.site,
        public_url: arguments.public_url,
    })?;

    let file = arguments.data.display().to_string();
    console::note(&if server.address.ip().is_unspecified() {
        message!(
            "cli-class-everywhere",
            port = server.address.port().to_string(),
            file
        )
    } else {
        message!(
            "cli-class-listening",
            address = server.address.to_string(),
            file
        )
    });
    if arguments.json {
        console::print(
            &json!({"join": server.join_link, "teacher": server.teachers_link, "staff": server.staff_link}).to_string(),
        )?;
    } else {
        console::print_sentences(&[
            message!("cli-class-teacher", link = &server.teachers_link),
            message!("cli-class-join", link = &server.join_link),
            message!("cli-class-staff", link = &server.staff_link),
        ])?;
    }
    on_start(&server.teachers_link);
    server.run();
    Ok(())
}
