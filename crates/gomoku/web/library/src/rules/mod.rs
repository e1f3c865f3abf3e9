//! How to play, with diagrams that the game's own referee judges and its own painter draws.

mod content;
mod diagram;

use content::{KEYBOARD, KEYS, SECTIONS, Section};
use gomoku_board::{BoardView, Sizing};
use web_kit::dom::{Node, el};
use web_kit::{Component, Context};

const DIAGRAM_CELL: f32 = 22.0;

pub(crate) struct Rules {
    /// One for each diagram, in order.
    pictures: Vec<BoardView>,
}

fn diagrams() -> impl Iterator<Item = &'static diagram::Diagram> {
    SECTIONS.iter().flat_map(|section| section.diagrams)
}

fn section_view<'a>(
    section: &Section,
    pictures: &mut impl Iterator<Item = &'a BoardView>,
) -> Node<()> {
    let figure = |(diagram, picture): (&diagram::Diagram, &BoardView)| {
        el("figure").child(picture.node()).child(el("figcaption.muted").text(diagram.caption))
    };
    el("div.stack")
        .child(el("h3").text(section.title))
        .children(section.paragraphs.iter().map(|&paragraph| el("p").text(paragraph)))
        .child(el("div.figures").children(section.diagrams.iter().zip(pictures).map(figure)))
}

impl Component for Rules {
    type Message = ();
    const STYLES: &[&str] = crate::STYLES;

    fn new(cx: &Context<()>) -> Self {
        let picture = |diagram: &diagram::Diagram| {
            let mut picture = BoardView::picture(cx, |_| ());
            picture.look = gomoku_board::Look::usual_for(diagram.rule);
            picture.sizing = Sizing::Diagram { cell: DIAGRAM_CELL };
            picture
        };
        Self { pictures: diagrams().map(picture).collect() }
    }

    fn update(&mut self, (): (), _: &Context<()>) {}

    fn arrange(&mut self, _: &Context<()>) {
        let space = web_kit::geometry::size(f32::MAX, f32::MAX);
        diagrams()
            .zip(&self.pictures)
            .for_each(|(diagram, picture)| picture.arrange(diagram.settings(), space));
    }

    fn view(&self, _: &Context<()>) -> Node<()> {
        let mut pictures = self.pictures.iter();
        let key = |&(keys, action): &(&'static str, _)| {
            let keys = keys.split(' ').map(|key| el("kbd").text(key));
            el("tr").child(el("td.keys").children(keys)).child(el("td").text(action))
        };
        // Focusable, so that the keyboard can scroll a page with no controls in it.
        el("div.rules")
            .attr("tabindex", "0")
            .children(SECTIONS.iter().map(|section| section_view(section, &mut pictures)))
            .child(
                el("div")
                    .child(el("h3").text(KEYBOARD))
                    .child(el("table").children(KEYS.iter().map(key))),
            )
    }

    fn paint(&mut self, _: &Context<()>) {
        for (diagram, picture) in diagrams().zip(&self.pictures) {
            let (board, marks) = diagram.position();
            picture.paint(&board, &marks);
        }
    }
}
