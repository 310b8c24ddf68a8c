//! This is the one place that carries out the reducer's effects. What comes of one is an action.

use super::address::{self, AddressBar};
use super::state::Action;
use super::storage::{BrowserEntry, ask_to_persist};
use super::store::{StorageEntry, StorageNews, Store};
use crate::activity::code::{SandboxUse, WorkbenchAction};
use crate::formats::class::Hello;
use crate::formats::link::Link;
use crate::formats::stored::Stored;
use crate::web::browser::elements::scroll_to_top;
use crate::web::browser::{files, new_secret, open_window, window};
use crate::web::screens::Effect;
use crate::web::screens::class::{Connection, phone, teacher};
use crate::web::screens::code::{self, Sandbox, load_bundle};
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;
use yew::platform::spawn_local;

/// A page that the browser has frozen, or has kept for Back, may have missed a `storage` event.
const STORAGE_REFRESH_EVENTS: [&str; 3] = ["storage", "pageshow", "visibilitychange"];

pub struct EffectRunner {
    dispatch: Callback<Action>,
    address_bar: AddressBar,
    store: Rc<RefCell<Store<BrowserEntry>>>,
    connection: Option<Rc<Connection>>,
    sandbox: Option<Sandbox>,
    _storage_listeners: [EventListener; 3],
}

impl EffectRunner {
    pub fn new(store: Store<BrowserEntry>, dispatch: Callback<Action>) -> Self {
        let store = Rc::new(RefCell::new(store));
        let listen = |kind| {
            let store = store.clone();
            let dispatch = dispatch.clone();
            EventListener::new(&window(), kind, move |_| {
                let news = store.borrow_mut().refresh();
                report(news, &dispatch);
            })
        };
        let on_link = dispatch.reform(|(fragment, arrival)| Action::OpenLink(fragment, arrival));
        Self {
            _storage_listeners: STORAGE_REFRESH_EVENTS.map(listen),
            address_bar: AddressBar::new(on_link),
            dispatch,
            store,
            connection: None,
            sandbox: None,
        }
    }

    pub fn run(&mut self, effect: Effect) {
        match effect {
            Effect::WriteAddress { link, is_new_entry } => {
                self.address_bar.write(link, is_new_entry)
            }
            Effect::FollowLink(link) => address::follow(&link.to_string()),
            Effect::OpenWindow { link, name } => open_window(&link.to_string(), name),
            Effect::ScrollToTop => scroll_to_top(),
            Effect::Store(changes) => {
                let news = self.store.borrow_mut().save(changes);
                report(news, &self.dispatch);
            }
            Effect::ProtectStorage => ask_to_persist(),
            Effect::RememberPlace { page, link } => {
                remember_place(&BrowserEntry::places(), page, link)
            }
            Effect::Download { name, text } => files::save(name, text),

            Effect::Connect(hello) => self.connection = hello.and_then(|hello| self.connect(hello)),
            Effect::Send(request) => {
                if let Some(connection) = &self.connection {
                    connection.send(&request);
                }
            }
            Effect::NewSeatSecret => {
                let offer = phone::Action::OfferSeat(new_secret());
                self.dispatch.emit(Action::Join(offer));
            }
            Effect::SetClassAddress(address) => files::set_class_server(&address),

            Effect::LoadBundle(bundle) => {
                let dispatch = self.dispatch.clone();
                spawn_local(async move {
                    let state = load_bundle(bundle).await;
                    dispatch.emit(Action::Code(code::Action::NoteBundle(bundle, state)));
                });
            }
            Effect::UseSandbox(Some(wanted)) => self.use_sandbox(wanted),
            Effect::UseSandbox(None) => self.sandbox = None,
        }
    }

    /// Only a page that a class server has sent has a server to connect to.
    fn connect(&self, hello: Hello) -> Option<Rc<Connection>> {
        files::class_server()?;
        let on_event = self.dispatch.reform(match hello {
            Hello::Student { .. } => |event| Action::Join(phone::Action::Hear(event)),
            Hello::Teacher { .. } => |event| Action::Class(teacher::Action::Hear(event)),
        });
        Some(Connection::start(hello, on_event))
    }

    /// A sandbox whose task is no longer wanted is replaced, so its answer can't be taken for another's.
    fn use_sandbox(&mut self, SandboxUse { language, task }: SandboxUse) {
        self.sandbox
            .take_if(|sandbox| !sandbox.is_free_for(language));
        let sandbox = self.sandbox.get_or_insert_with(|| {
            let on_result = self
                .dispatch
                .reform(|result| Action::Code(code::Action::Work(WorkbenchAction::Record(result))));
            Sandbox::start(language, on_result)
        });
        if let Some(task) = task {
            sandbox.run(task);
        }
    }
}

fn report(news: Option<StorageNews>, dispatch: &Callback<Action>) {
    if let Some(news) = news {
        dispatch.emit(Action::FollowStorage(news.into()));
    }
}

pub fn remember_place(entry: &impl StorageEntry, page: &str, link: Link) {
    let mut places = Stored::parse(&entry.read());
    places.set(page, Some(link));
    entry.write(&places.to_string());
}
