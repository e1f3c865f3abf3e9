//! Tabs over a stand-in for a browser, with a game that is a list of numbers.

use crate::*;
use portable_rng::Rng;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

type Map = RefCell<BTreeMap<String, String>>;

#[derive(Default)]
struct Profile {
    shared: Map,
    database: Map,
    is_full: Cell<bool>,
    clock: Cell<u64>,
}

#[derive(Clone, Default)]
struct Window {
    profile: Rc<Profile>,
    own: Rc<Map>,
}

impl Window {
    fn area(&self, area: Area) -> &Map {
        if area == Area::Shared { &self.profile.shared } else { &self.own }
    }

    fn beside(&self) -> Self {
        Self { profile: self.profile.clone(), own: Rc::default() }
    }

    /// Every game that History could list.
    fn games(&self) -> Vec<Moves> {
        let (shared, database) = (self.profile.shared.borrow(), self.profile.database.borrow());
        let documents =
            shared.values().chain(database.values()).filter_map(|it| Document::from_text(it).ok());
        documents.filter_map(|document| Moves::from_text(&document.body).ok()).collect()
    }
}

impl Storage for Window {
    fn read(&self, area: Area, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.area(area).borrow().get(key).cloned())
    }

    fn write(&self, area: Area, key: &str, value: &str) -> Result<(), StorageError> {
        if area == Area::Shared && self.profile.is_full.get() {
            return Err(StorageError::Full);
        }
        self.area(area).borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, area: Area, key: &str) {
        self.area(area).borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.profile.shared.borrow().keys().cloned().collect()
    }

    fn overflow(&self, key: &str, value: &str) {
        self.profile.database.borrow_mut().insert(key.into(), value.into());
    }

    fn make_room(&self, game: &'static str, _: bool) {
        let store = Store::new(self.clone(), game);
        for document in store.surplus(false) {
            if document.state.is_only_copy() {
                self.overflow(&key_of(game, document.id), &document.to_text());
            }
            store.remove(document.id);
        }
    }

    fn unix_ms(&self) -> u64 {
        self.profile.clock.replace(self.profile.clock.get() + 10)
    }

    fn new_id(&self) -> u64 {
        self.unix_ms() + 1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Moves(Vec<u32>);

impl Game for Moves {
    const NAME: &str = "list";

    fn to_text(&self) -> String {
        self.0.iter().fold("1 ".into(), |text, number| format!("{text}{number},"))
    }

    fn from_text(text: &str) -> Result<Self, ReadError> {
        let numbers = after_version(text)?.split_terminator(',').map(str::parse);
        numbers.collect::<Result<_, _>>().map(Self).or(Err(ReadError::Damaged))
    }

    fn includes(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    fn state(&self) -> State {
        if self.0.is_empty() { State::Fresh } else { State::Unfinished }
    }

    fn split_save<'a>(key: &'a str, value: &'a str) -> Option<[&'a str; 3]> {
        Some([key, "", value])
    }
}

struct Page {
    window: Window,
    tab: Tab<Window>,
    game: Moves,
}

impl Page {
    fn load(window: &Window, address: &str, is_returning: bool) -> Self {
        let store = Store::new(window.clone(), Moves::NAME);
        let mut tab = Tab::new(store, Place::new("page", address, ""));
        let mut game = Moves::default();
        match tab.open(is_returning, &|_| true) {
            Opened::Resumed(resumed) => game = resumed,
            Opened::After(_) => tab.look_at(&mut game),
        }
        Self { window: window.clone(), tab, game }
    }

    fn visit(window: &Window) -> Self {
        Self::load(window, "", false)
    }

    fn reload(&mut self) {
        *self = Self::load(&self.window, "", true);
    }

    fn play(&mut self, number: u32) {
        self.game.0.push(number);
        self.tab.save(&mut self.game, Change::Move);
    }

    fn new_game(&mut self) {
        self.game = Moves::default();
        self.tab.start(&mut self.game);
    }
}

#[test]
fn version_1_reads_and_writes_the_same() {
    let stored = "1 77 3 abandoned 12345 1700000000000\ntwo\nlines";
    let document = Document::from_text(stored).unwrap();
    assert_eq!((document.id, document.revision, document.state), (77, 3, State::Abandoned));
    assert_eq!((document.body.as_str(), document.to_text().as_str()), ("two\nlines", stored));
}

#[test]
fn a_place_is_stored_under_the_same_number_for_good() {
    assert_eq!(Place::new("", "", "").origin, portable_hash::fnv1a_64(b"\n\n"));
    assert_eq!(Place::new("a", "c", "b").origin, portable_hash::fnv1a_64(b"a\nb\nc"));
}

#[test]
fn a_tab_that_is_behind_catches_up_and_one_that_moves_first_parts() {
    let window = Window::default();
    let mut first = Page::visit(&window);
    first.play(1);
    let mut second = Page::visit(&window.beside());
    second.play(2);
    first.reload();
    assert_eq!(first.game, Moves(vec![1, 2]));
    second.play(3);
    first.play(4);
    assert_eq!(first.tab.take_problem(), Some(Problem::Parted));
    let mut games = window.games();
    games.sort_by_key(Moves::to_text);
    assert_eq!(games, [Moves(vec![1, 2, 3]), Moves(vec![1, 2, 4])]);
}

#[test]
fn a_game_of_another_address_is_offered_and_never_abandoned() {
    let window = Window::default();
    Page::load(&window, "link", false).play(1);
    let mut page = Page::visit(&window);
    for _ in 0..2 {
        page.tab.offer_latest();
        page.new_game();
        page.reload();
    }
    let states = Store::new(window, Moves::NAME).all().0.into_iter().map(|it| it.state);
    assert_eq!(states.collect::<Vec<_>>(), [State::Fresh, State::Unfinished]);
    page.tab.offer_latest();
    assert_eq!(page.tab.go_back(), Some(Moves(vec![1])));
}

#[test]
fn the_way_back_outlasts_two_new_games_and_a_reload() {
    let mut page = Page::visit(&Window::default());
    page.play(1);
    page.new_game();
    page.new_game();
    page.reload();
    assert_eq!((&page.game, page.tab.go_back()), (&Moves::default(), Some(Moves(vec![1]))));
}

#[test]
fn a_save_of_version_1_is_resumed_and_a_later_one_is_left_alone() {
    let window = Window::default();
    window.write(Area::Shared, "list.save.page", "1 5,6,").unwrap();
    assert_eq!(Page::load(&window, "?p=1", false).game, Moves(vec![5, 6]));

    let window = Window::default();
    for key in ["list.save.page", "list.game.9"] {
        window.write(Area::Shared, key, "2 later").unwrap();
    }
    let mut page = Page::visit(&window);
    assert_eq!(page.tab.take_problem(), Some(Problem::Unreadable(ReadError::Newer)));
    page.play(1);
    assert_eq!(window.profile.shared.borrow().values().filter(|it| *it == "2 later").count(), 2);
}

#[test]
fn an_import_keeps_the_longer_game_or_both() {
    let with =
        |body: &str| Document::from_text(&format!("1 7 1 unfinished 0 0\n1 {body}")).unwrap();
    let meets = |theirs| merged::<Moves>(with(theirs), |id| (id == 7).then(|| with("1,2,")));
    assert_eq!(meets("1,"), None);
    assert_eq!(meets("1,2,3,").map(|it| (it.id, it.revision)), Some((7, 2)));
    assert_ne!(meets("1,9,").unwrap().id, 7);
}

/// The oracle is the list of every position that a move has made.
#[test]
fn whatever_three_tabs_do_no_move_is_lost() {
    for seed in 0..300 {
        let (mut rng, window) = (Rng::new(seed), Window::default());
        let mut pages = [(); 3].map(|()| Page::visit(&window.beside()));
        let mut played = Vec::new();
        for step in 0..120 {
            let page = &mut pages[rng.below(3) as usize];
            match rng.below(14) {
                0 | 1 => page.new_game(),
                2 => page.reload(),
                3 => *page = Page::visit(&window.beside()),
                4 => page.game = page.tab.catch_up().unwrap_or(page.game.clone()),
                5 => page.game = page.tab.go_back().unwrap_or(page.game.clone()),
                6 => page.tab.save(&mut page.game, Change::Clock),
                7 => page.tab.save(&mut page.game, Change::Other),
                8 => {
                    page.game = Moves::default();
                    page.tab.look_at(&mut page.game);
                }
                9 => window.profile.is_full.set(seed % 2 == 1 && rng.below(3) == 0),
                _ => {
                    page.play(step);
                    played.push(page.game.clone());
                }
            }
        }
        let kept = window.games();
        for position in &played {
            assert!(
                kept.iter().any(|game| game.includes(position)),
                "seed {seed} lost {position:?}"
            );
        }
    }
}
