//! A surface, its input state and its theme, put together.

use crate::{
    Head, InputOptions, InputState, Theme, board_scene, cell_of, fit, frame, marks, point_of, text,
};
use minesweeper::{Action, Grid, View};
use web_kit::Context;
use web_kit::attributes::Offer;
use web_kit::dom::Node;
use web_kit::geometry::{Size, size};
use web_kit::platform;
use web_kit::scene::Scene;
use web_kit::surface::{Geometry, Input, Surface, pixel_ratio};
use web_kit::web_sys::KeyboardEvent;

const LONG_PRESS_VIBRATION_MS: u32 = 25;

pub struct Board {
    pub surface: Surface,
    pub input_state: InputState,
    pub input_options: InputOptions,
    pub theme: Theme,
    /// In CSS pixels. Without it, cells are sized to the room.
    pub cell_size: Option<u16>,
    pub offer: Offer,
    has_touch_screen: bool,
}

impl Board {
    pub fn new<M: 'static>(cx: &Context<M>, message: fn(Input) -> M) -> Self {
        Self {
            surface: Surface::new(cx, message),
            input_state: InputState::default(),
            input_options: InputOptions::default(),
            theme: Theme::default(),
            cell_size: None,
            offer: Offer::default(),
            has_touch_screen: platform::is_touch_device(),
        }
    }

    pub fn has_touch_screen(&self) -> bool {
        self.has_touch_screen
    }

    /// The action that `input` completes, if any. Do not call it while the board is frozen.
    pub fn act(&mut self, input: Input, view: &View) -> Option<Action> {
        let action = self.input_state.handle(input, view, self.input_options);
        if matches!(input, Input::LongPress(_)) {
            platform::vibrate(LONG_PRESS_VIBRATION_MS);
        }
        action
    }

    pub fn act_on_key(&self, key: &KeyboardEvent, view: &View) -> Option<Action> {
        let at = point_of(self.surface.cursor());
        if key.ctrl_key()
            || key.meta_key()
            || key.alt_key()
            || key.repeat()
            || !self.surface.has_focus()
        {
            return None;
        }
        let (options, pressed) = (self.input_options, key.key().to_ascii_lowercase());
        let job = options.keys.0.iter().position(|&own| pressed.as_bytes() == [own])?;
        Some([options.activate(at, view), options.flag(at), Action::Chord(at)][job])
    }

    /// `room` is for the board with its frame, and with its head if it `has_head`.
    pub fn arrange(&self, grid: Grid, space: Size, has_head: bool) {
        let (geometry, space) = self.fit(grid, space, has_head);
        self.surface.arrange(geometry, space);
        self.surface.set_readonly(self.offer.is_readonly);
        self.surface.spare_space(self.input_options.keys.0[1..].contains(&b' '));
    }

    /// Whether the board, with its head, would have to pan in `room`.
    pub fn overflows(&self, grid: Grid, space: Size) -> bool {
        let (geometry, space) = self.fit(grid, space, true);
        geometry.size().width > space.width || geometry.size().height > space.height
    }

    fn fit(&self, grid: Grid, space: Size, has_head: bool) -> (Geometry, Size) {
        let taken =
            if self.offer.is_bare { frame::BARE } else { frame::thickness(space.width, has_head) };
        let space = size(space.width - taken.width, space.height - taken.height);
        let options = fit::Options {
            theme: self.theme,
            cell_size: self.cell_size,
            is_touched: self.has_touch_screen,
            offer: self.offer,
        };
        fit::fit(grid, space, options, pixel_ratio())
    }

    /// The board in its frame, under the counter, face and timer. `cover` lies over the cells.
    pub fn framed<M: Clone + 'static>(
        &self,
        space_width: f32,
        head: Option<Head<M>>,
        cover: Option<Node<M>>,
    ) -> Node<M> {
        let is_bare = self.offer.is_bare;
        let head = head.filter(|_| !is_bare);
        frame::framed(self.theme, space_width, head, self.surface.node(), cover)
            .class_if("bare", is_bare)
    }

    pub fn scene(&self, view: &View) -> Scene {
        board_scene(
            view,
            &self.surface.viewport(),
            self.theme,
            &self.input_state.sunk(view, self.input_options),
        )
    }

    /// Paints `scene` under the keyboard cursor, and labels the cells for screen readers.
    pub fn show(&self, scene: Scene, view: &View) {
        self.show_labelled(scene, &|at| text::cell_label(view, at));
    }

    pub fn show_labelled(&self, mut scene: Scene, label: &dyn Fn(minesweeper::Point) -> String) {
        let viewport = self.surface.viewport();
        if let Some(at) = self.input_state.held() {
            marks::halo(&mut scene, &viewport, at);
        }
        if let Some(at) = self.surface.shown_cursor() {
            marks::cursor(&mut scene, &viewport, point_of(at));
        }
        self.surface.show(scene, text::BOARD, &|at| label(point_of(at)));
    }

    /// Moves the keyboard cursor to `at` and brings it into view. Call it after arranging.
    pub fn go_to(&self, at: minesweeper::Point) {
        self.surface.move_cursor(cell_of(at));
        self.surface.reveal(cell_of(at));
    }
}
