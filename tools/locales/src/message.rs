//! A Fluent message, flattened to one sentence for each way through its selectors.

use anyhow::{Context, Result, bail, ensure};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use std::collections::BTreeSet;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Three selectors in a language with six plural forms make 216.
const MOST_VARIANTS: usize = 256;

pub(crate) struct Message {
    /// The first whose conditions all hold is the one to show. The last has none.
    pub(crate) variants: Vec<Variant>,
}

#[derive(Clone, Default)]
pub(crate) struct Variant {
    /// A variable, and the plural form or the number that it must be.
    pub(crate) conditions: Vec<(String, String)>,
    pieces: Vec<Piece>,
}

#[derive(Clone)]
enum Piece {
    Text(String),
    Blank(String),
}

impl Message {
    pub(crate) fn variables(&self) -> BTreeSet<&str> {
        let pieces = self.variants.iter().flat_map(|variant| &variant.pieces);
        let blanks = pieces.filter_map(|piece| match piece {
            Piece::Blank(name) => Some(name),
            Piece::Text(_) => None,
        });
        let selectors = self.variants.iter().flat_map(|variant| &variant.conditions);
        blanks.chain(selectors.map(|(name, _)| name)).map(String::as_str).collect()
    }
}

pub(crate) fn place_of(name: &str, variables: &[&str]) -> usize {
    variables.iter().position(|&known| known == name).expect("the blanks were checked")
}

impl Variant {
    fn of(piece: Piece) -> Self {
        Self { conditions: Vec::new(), pieces: vec![piece] }
    }

    fn followed_by(&self, next: &Self) -> Self {
        Self {
            conditions: [&self.conditions[..], &next.conditions].concat(),
            pieces: [&self.pieces[..], &next.pieces].concat(),
        }
    }

    /// One line, with each blank as `{0}` to `{9}` by its place among `variables`.
    pub(crate) fn pattern(&self, variables: &[&str]) -> String {
        let write = |piece: &Piece| match piece {
            Piece::Text(text) => text.replace('\r', "").replace(['\n', '\t'], " "),
            Piece::Blank(name) => format!("{{{}}}", place_of(name, variables)),
        };
        self.pieces.iter().map(write).collect()
    }
}

pub(crate) fn parse(source: &str) -> Result<Vec<(String, Message)>> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).or_else(|(_, errors)| {
        let before = source.bytes().take(errors[0].pos.start);
        bail!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), errors[0])
    })?;
    let mut messages = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Message(ast::Message { id, value: Some(pattern), attributes, .. })
                if attributes.is_empty() =>
            {
                let variants = flatten(&pattern).with_context(|| format!("in {}", id.name))?;
                let is_empty = |variant: &Variant| {
                    let is_space =
                        |piece: &Piece| matches!(piece, Piece::Text(it) if it.trim().is_empty());
                    variant.pieces.iter().all(is_space)
                };
                ensure!(!variants.iter().any(is_empty), "{} is empty", id.name);
                messages.push((id.name.into(), Message { variants }));
            }
            Entry::Message(message) => bail!("{}: attributes are not supported", message.id.name),
            Entry::Term(term) => bail!("-{}: terms are not supported", term.id.name),
            _ => {}
        }
    }
    Ok(messages)
}

fn flatten(pattern: &ast::Pattern<&str>) -> Result<Vec<Variant>> {
    let mut variants = vec![Variant::default()];
    for element in &pattern.elements {
        let ways = match element {
            PatternElement::TextElement { value } => {
                vec![Variant::of(Piece::Text((*value).into()))]
            }
            PatternElement::Placeable { expression } => placeable(expression)?,
        };
        ensure!(variants.len() * ways.len() <= MOST_VARIANTS, "over {MOST_VARIANTS} variants");
        let extend =
            |start: &Variant| ways.iter().map(|way| start.followed_by(way)).collect::<Vec<_>>();
        variants = variants.iter().flat_map(extend).collect();
    }
    Ok(variants)
}

fn placeable(expression: &Expression<&str>) -> Result<Vec<Variant>> {
    use InlineExpression::{StringLiteral, VariableReference};
    Ok(match expression {
        Expression::Inline(VariableReference { id }) => {
            vec![Variant::of(Piece::Blank(id.name.into()))]
        }
        Expression::Inline(StringLiteral { value }) => {
            let text = fluent_syntax::unicode::unescape_unicode_to_string(value);
            vec![Variant::of(Piece::Text(text.into()))]
        }
        Expression::Select { selector: VariableReference { id }, variants } => {
            select(id.name, variants)?
        }
        _ => bail!("braces may hold a variable, a selector on one, or quoted text"),
    })
}

fn select(variable: &str, arms: &[ast::Variant<&str>]) -> Result<Vec<Variant>> {
    let mut arms: Vec<_> = arms.iter().collect();
    arms.sort_by_key(|arm| arm.default);
    let mut variants = Vec::new();
    for arm in arms {
        let key = match arm.key {
            VariantKey::NumberLiteral { value } => value,
            VariantKey::Identifier { name } if PLURAL_FORMS.contains(&name) => name,
            VariantKey::Identifier { name } => bail!("[{name}] is no number and no plural form"),
        };
        let conditions = Vec::from_iter((!arm.default).then(|| (variable.into(), key.into())));
        let start = Variant { conditions, pieces: Vec::new() };
        variants.extend(flatten(&arm.value)?.iter().map(|rest| start.followed_by(rest)));
    }
    Ok(variants)
}
