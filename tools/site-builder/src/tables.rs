//! The games' tables of settings, as `settings.json`, and what the site makes from that.

use crate::files::Files;
use anyhow::{Context, Result};
use serde_json::{Value, json};

/// It counts as compiled, because it comes from the games' crates.
pub const TABLES: &str = "settings.json";

#[cfg(feature = "compile")]
pub(crate) fn json() -> Vec<u8> {
    use settings::{Kind, Setting};
    let describe = |&(Setting { name, kind }, about): &(Setting, &str)| {
        let mut setting = match kind {
            Kind::Whole(least, most) => json!({ "kind": "whole", "least": least, "most": most }),
            Kind::PerCent => json!({ "kind": "per-cent" }),
            Kind::Choice(choices) => json!({ "kind": "choice", "choices": choices }),
            Kind::Switch => json!({ "kind": "switch" }),
            Kind::Text => json!({ "kind": "text" }),
        };
        setting["name"] = name.into();
        setting["about"] = about.into();
        setting
    };
    let table =
        |own: &[_]| Value::from_iter(own.iter().chain(settings::element::TABLE).map(describe));
    let minesweeper = table(minesweeper_session::attributes::TABLE);
    let gomoku = table(gomoku_session::attributes::TABLE);
    json!({ "minesweeper": minesweeper, "gomoku": gomoku }).to_string().into()
}

pub(crate) struct Tables(Value);

impl Tables {
    pub(crate) fn read(compiled: &Files) -> Result<Self> {
        let json = compiled.get(TABLES).with_context(|| format!("{TABLES} is missing"))?;
        Ok(Self(serde_json::from_slice(json)?))
    }

    fn settings(&self, game: &str) -> impl Iterator<Item = &Value> {
        self.0[game].as_array().into_iter().flatten()
    }

    /// The attributes that each element watches.
    pub(crate) fn script(&self) -> String {
        let names = |game| Value::from_iter(self.settings(game).map(|it| it["name"].clone()));
        let names = json!({ "minesweeper": names("minesweeper"), "gomoku": names("gomoku") });
        format!("export const ATTRIBUTES = {names};\n")
    }

    /// Turns each line `$setting GAME NAME [CHOSEN]` into a labelled control. A control that is
    /// left empty keeps the game's default. A field for text shows `CHOSEN` as an example.
    pub(crate) fn fill(&self, template: &str) -> Result<String> {
        let fill = |line: &str| match Vec::from_iter(line.split_whitespace())[..] {
            ["$setting", game, name, ref chosen @ ..] => {
                self.control(game, name, Some(&*chosen.join(" ")).filter(|it| !it.is_empty()))
            }
            _ => Ok(line.to_owned()),
        };
        template.split_inclusive('\n').map(fill).collect()
    }

    fn control(&self, game: &str, name: &str, chosen: Option<&str>) -> Result<String> {
        let setting = self.settings(game).find(|setting| setting["name"] == name);
        let setting = setting.with_context(|| format!("{game} has no setting {name}"))?;
        let label = format!("<span>{{{{embed-{name}}}}}</span>");
        let input = format!("<input name=\"{name}\" placeholder=\"{{{{embed-automatic}}}}\"");
        let control = match setting["kind"].as_str() {
            Some("switch") => {
                let input = format!("<input name=\"{name}\" type=\"checkbox\" value=\"\">");
                return Ok(format!("<label class=\"check\">{input}{label}</label>\n"));
            }
            Some("choice") => {
                let choices = setting["choices"].as_array().into_iter().flatten();
                let options =
                    choices.filter_map(Value::as_str).enumerate().map(|(place, choice)| {
                        let value = if place == 0 && chosen.is_none() { "" } else { choice };
                        let selected = if chosen == Some(choice) { " selected" } else { "" };
                        format!(
                            "<option value=\"{value}\"{selected}>{{{{{name}-{choice}}}}}</option>\n"
                        )
                    });
                format!("<select name=\"{name}\">\n{}</select>", String::from_iter(options))
            }
            // A field for numbers would round a seed.
            Some("whole") if setting["most"] == u64::MAX => {
                format!("{input} inputmode=\"numeric\">")
            }
            Some("whole") => {
                let (least, most) = (&setting["least"], &setting["most"]);
                format!("{input} type=\"number\" min=\"{least}\" max=\"{most}\">")
            }
            _ => format!(
                "<input name=\"{name}\" placeholder=\"{}\" autocapitalize=\"off\" spellcheck=\"false\">",
                chosen.unwrap_or_default()
            ),
        };
        Ok(format!("<label>{label}{control}</label>\n"))
    }
}
