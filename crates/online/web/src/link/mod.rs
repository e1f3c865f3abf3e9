//! The connection to a room, which comes back by itself.

mod outbox;

use crate::{Cx, Message, identity};
use outbox::Outbox;
use protocol::room::{Action, BEAT_MS, Phrase, Refusal, Reply, Request, Snapshot};
use web_kit::platform::{self, Listener, Timer, get, when_settled};
use web_sys::WebSocket;

/// After two missed beats the connection is taken for dead.
const SILENCE_MS: u32 = 2 * BEAT_MS + 1_000;
/// An attempt gets this long, and twice as long after each that timed out, for slow networks.
const FIRST_PATIENCE_MS: u32 = 3_000;
const LONGEST_PATIENCE_MS: u32 = 12_000;
/// The wait between attempts is drawn from this range, so that pages do not all return at once.
const RETRY_MS: (u32, u32) = (300, 1_200);
/// What a proxy answers when the server behind it is down.
const PROXY_ALONE: [u16; 2] = [502, 504];

#[derive(Clone)]
pub(crate) enum Signal {
    Opened,
    Message(String),
    Closed,
    TimedOut,
    Retry,
    /// Whether the server answered a plain request.
    Probed(bool),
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
    /// The deadline of the socket, or the next attempt when there is none.
    timer: Option<Timer>,
    patience_ms: u32,
    is_joined: bool,
    outbox: Outbox,
}

impl Link {
    pub(crate) fn open(room: &str, cx: &Cx) -> Self {
        let url = cx.site_url(&format!("api/rooms/{room}/socket"));
        let mut link = Self {
            url: format!("ws{}", url.strip_prefix("http").unwrap_or(&url)),
            token: identity::token(room, cx.is_page()),
            socket: None,
            timer: None,
            patience_ms: FIRST_PATIENCE_MS,
            is_joined: false,
            outbox: Outbox::default(),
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
            Signal::Probed(_) if self.socket.is_some() => {}
            Signal::Probed(true) => self.connect(cx),
            Signal::Probed(false) => self.retry_later(cx),
            Signal::Opened => {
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
                self.retry_later(cx);
                return Some(News::Lost);
            }
        }
        None
    }

    fn on_message(&mut self, text: &str, cx: &Cx) -> Option<News> {
        self.timer = Some(cx.after(SILENCE_MS, Message::Link(Signal::TimedOut)));
        match serde_json::from_str(text).unwrap_or(Reply::Farewell(Refusal::BadMessage)) {
            Reply::Room(snapshot) => {
                self.outbox.acknowledge(snapshot.applied);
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
        self.timer = Some(cx.after(self.patience_ms, Message::Link(Signal::TimedOut)));
        let sender = cx.sender();
        when_settled(&platform::window().fetch_with_str(&cx.site_url("health")), move |answer| {
            let status = answer.ok().and_then(|answer| get(&answer, "status").as_f64());
            let is_there = status.is_some_and(|status| !PROXY_ALONE.contains(&(status as u16)));
            sender.send(Message::Link(Signal::Probed(is_there)));
        });
    }

    fn connect(&mut self, cx: &Cx) {
        self.timer = Some(cx.after(self.patience_ms, Message::Link(Signal::TimedOut)));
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

    fn retry_later(&mut self, cx: &Cx) {
        self.socket = None;
        self.is_joined = false;
        let wait = RETRY_MS.0 + platform::random_seed() as u32 % (RETRY_MS.1 - RETRY_MS.0);
        self.timer = Some(cx.after(wait, Message::Link(Signal::Retry)));
    }

    fn send(&self, request: &Request) {
        if let (Some(socket), Ok(text)) = (&self.socket, serde_json::to_string(request)) {
            // A socket that is closing drops this, and the outbox sends it again.
            let _ = socket.inner.send_with_str(&text);
        }
    }
}
