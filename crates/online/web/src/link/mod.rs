//! The connection to a room, which comes back by itself.

mod outbox;

use crate::{Cx, Message, identity};
use outbox::Outbox;
use protocol::room::{Action, BEAT_MS, Phrase, Refusal, Reply, Request, Snapshot};
use wasm_bindgen::prelude::*;
use web_kit::platform::{self, Listener, Timer, get, set, when_settled};
use web_sys::WebSocket;

/// A beat this late means a dead connection, in time to be back within five seconds.
const SILENCE_MS: u32 = BEAT_MS + 1_700;
/// Probes overlap, and a browser allows six connections to a server.
const PROBE_PATIENCE_MS: u32 = 4_000;
/// An attempt gets this long, and twice as long after each that timed out, for slow networks.
const FIRST_PATIENCE_MS: u32 = 3_000;
const LONGEST_PATIENCE_MS: u32 = 12_000;
/// The wait between probes is drawn from this range, so that pages do not all return at once.
const RETRY_MS: (u32, u32) = (700, 1_200);
/// What a proxy answers when the server behind it is down.
const PROXY_ALONE: [u16; 2] = [502, 504];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = AbortSignal, js_name = timeout)]
    fn abort_after(milliseconds: u32) -> JsValue;
    fn fetch(address: &str, options: &JsValue) -> JsValue;
}

#[derive(Clone)]
pub(crate) enum Signal {
    Opened,
    Message(String),
    Closed,
    TimedOut,
    Retry,
    /// Whether the server answered a plain request.
    Probed(bool),
    /// The page was left. In the cache for Back, its socket would make the player look present.
    Left,
}

/// What the rest of the element needs to know.
pub(crate) enum News {
    Room(Box<Snapshot>),
    Refused(Refusal),
    Lost,
    /// There is no use in trying again.
    Gone(Refusal),
}

struct Socket {
    inner: WebSocket,
    _listeners: [Listener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.inner.close();
    }
}

pub(crate) struct Link {
    url: String,
    token: String,
    socket: Option<Socket>,
    deadline: Option<Timer>,
    /// There is one from a loss until the server has answered.
    next_probe: Option<Timer>,
    patience_ms: u32,
    is_joined: bool,
    /// When the server was last heard, by the page's clock.
    pub(crate) heard: f64,
    outbox: Outbox,
    _leaving: Listener,
}

impl Link {
    pub(crate) fn open(room: &str, cx: &Cx) -> Self {
        let url = cx.site_url(&format!("api/rooms/{room}/socket"));
        let sender = cx.sender();
        let leave = move |_| sender.send(Message::Link(Signal::Left));
        let mut link = Self {
            url: format!("ws{}", url.strip_prefix("http").unwrap_or(&url)),
            token: identity::token(room, cx.is_page()),
            socket: None,
            deadline: None,
            next_probe: None,
            patience_ms: FIRST_PATIENCE_MS,
            is_joined: false,
            heard: 0.0,
            outbox: Outbox::of(room),
            _leaving: Listener::new(&platform::window(), "pagehide", leave),
        };
        link.connect(cx);
        link
    }

    /// Actions that are on their way, the oldest first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Action> {
        self.outbox.waiting.iter().map(|act| &act.action)
    }

    /// Returns whether the action was taken on.
    pub(crate) fn act(&mut self, action: Action, stage: u32) -> bool {
        let Some(act) = self.outbox.push(action, stage) else { return false };
        self.outbox.store();
        if self.is_joined {
            self.send(&Request::Act(act));
        }
        true
    }

    pub(crate) fn say(&self, phrase: Phrase) {
        if self.is_joined {
            self.send(&Request::Say(phrase));
        }
    }

    /// A hidden tab's timers are slowed, so one that is shown again need not wait for them.
    pub(crate) fn hurry(&mut self, cx: &Cx) {
        if self.socket.is_none() {
            self.connect(cx);
        }
    }

    pub(crate) fn handle(&mut self, signal: Signal, cx: &Cx) -> Option<News> {
        match signal {
            Signal::Retry => self.probe(cx),
            // A socket from before this answer may have been sent into the void.
            Signal::Probed(true) if self.next_probe.take().is_some() => self.connect(cx),
            Signal::Probed(_) => {}
            Signal::Left => {
                self.disconnect();
                self.next_probe = None;
            }
            Signal::Opened => {
                self.next_probe = None;
                self.send(&Request::Join { token: self.token.clone(), name: identity::name() });
            }
            Signal::Message(text) => return self.on_message(&text, cx),
            Signal::Closed | Signal::TimedOut => {
                self.patience_ms = match signal {
                    Signal::TimedOut if !self.is_joined => {
                        LONGEST_PATIENCE_MS.min(self.patience_ms * 2)
                    }
                    _ => FIRST_PATIENCE_MS,
                };
                let was_joined = self.is_joined;
                self.retry_later(cx);
                if was_joined {
                    self.connect(cx);
                }
                return Some(News::Lost);
            }
        }
        None
    }

    fn on_message(&mut self, text: &str, cx: &Cx) -> Option<News> {
        self.heard = platform::now();
        self.deadline = Some(cx.after(SILENCE_MS, Message::Link(Signal::TimedOut)));
        match serde_json::from_str(text).unwrap_or(Reply::Farewell(Refusal::BadMessage)) {
            Reply::Room(snapshot) => {
                self.outbox.acknowledge(snapshot.applied);
                self.outbox.store();
                if !std::mem::replace(&mut self.is_joined, true) {
                    self.outbox
                        .waiting
                        .iter()
                        .for_each(|act| self.send(&Request::Act(act.clone())));
                }
                Some(News::Room(snapshot))
            }
            Reply::Refused { seq, reason } => {
                self.outbox.refuse(seq);
                self.outbox.store();
                Some(News::Refused(reason))
            }
            Reply::Farewell(reason @ (Refusal::TooFast | Refusal::NotSaved)) => {
                self.retry_later(cx);
                Some(News::Refused(reason))
            }
            Reply::Farewell(reason) => Some(News::Gone(reason)),
            _ => None,
        }
    }

    /// Browsers hold back a socket for seconds once several have failed, but never a request.
    fn probe(&mut self, cx: &Cx) {
        self.probe_later(cx);
        let (options, sender) = (web_kit::js_sys::Object::new(), cx.sender());
        // Without credentials it does not wait on the connections that loaded the page, which
        // died unnoticed. Without the cache it does not wait for the probe before it.
        set(&options, "credentials", &"omit".into());
        set(&options, "cache", &"no-store".into());
        set(&options, "signal", &abort_after(PROBE_PATIENCE_MS));
        when_settled(&fetch(&cx.site_url("health"), &options), move |answer| {
            let status = answer.ok().and_then(|answer| get(&answer, "status").as_f64());
            let is_there = status.is_some_and(|status| !PROXY_ALONE.contains(&(status as u16)));
            sender.send(Message::Link(Signal::Probed(is_there)));
        });
    }

    fn connect(&mut self, cx: &Cx) {
        self.deadline = Some(cx.after(self.patience_ms, Message::Link(Signal::TimedOut)));
        self.socket = WebSocket::new(&self.url).ok().map(|inner| {
            let listen = |name, signal: fn(String) -> Signal| {
                let sender = cx.sender();
                Listener::new(&inner, name, move |event| {
                    let data = get(&event, "data").as_string().unwrap_or_default();
                    sender.send(Message::Link(signal(data)));
                })
            };
            let _listeners = [
                listen("open", |_| Signal::Opened),
                listen("message", Signal::Message),
                listen("close", |_| Signal::Closed),
            ];
            Socket { inner, _listeners }
        });
    }

    fn disconnect(&mut self) {
        self.socket = None;
        self.deadline = None;
        self.is_joined = false;
    }

    fn retry_later(&mut self, cx: &Cx) {
        self.disconnect();
        if self.next_probe.is_none() {
            self.probe_later(cx);
        }
    }

    fn probe_later(&mut self, cx: &Cx) {
        let wait = RETRY_MS.0 + platform::random_seed() as u32 % (RETRY_MS.1 - RETRY_MS.0);
        self.next_probe = Some(cx.after(wait, Message::Link(Signal::Retry)));
    }

    fn send(&self, request: &Request) {
        if let (Some(socket), Ok(text)) = (&self.socket, serde_json::to_string(request)) {
            // A socket that is closing drops this, and the outbox sends it again.
            let _ = socket.inner.send_with_str(&text);
        }
    }
}

/// Sends the address at which the local network reaches the server, if it has one.
pub(crate) fn ask_for_network(cx: &Cx) {
    let sender = cx.sender();
    when_settled(&fetch(&cx.site_url("api/network"), &JsValue::UNDEFINED), move |answer| {
        let Some(answer) = answer.ok().filter(|answer| get(answer, "ok").is_truthy()) else {
            return;
        };
        let Ok(text) =
            get(&answer, "text").unchecked_ref::<web_kit::js_sys::Function>().call0(&answer)
        else {
            return;
        };
        when_settled(&text, move |text| {
            let site =
                text.ok().and_then(|text| text.as_string()).filter(|it| it.starts_with("http://"));
            site.into_iter().for_each(|site| sender.send(Message::Network(site)));
        });
    });
}
