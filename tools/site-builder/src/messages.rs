//! The pages' words in every language, and how a page carries them.
//!
//! A template holds `{{key}}` as the whole text of an element or the whole value of an attribute.
//! It becomes English, with every language beside it in `data-<language>[-<attribute>]` for
//! `page.js` to swap in. So one file serves all languages, and none costs a further request.

use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};

const LANGUAGES: [&str; 3] = ["en", "zh", "vi"];

pub(crate) struct Messages {
    texts: BTreeMap<String, BTreeMap<String, String>>,
    used: BTreeSet<String>,
}

impl Messages {
    pub(crate) fn parse(json: &str) -> Result<Self> {
        let texts: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(json)?;
        for (key, by_language) in &texts {
            for language in LANGUAGES {
                let is_there = by_language.get(language).is_some_and(|text| !text.is_empty());
                ensure!(is_there, "the message {key} has no translation into {language}");
            }
        }
        Ok(Self { texts, used: BTreeSet::new() })
    }

    /// Fills in every `{{key}}`, and every `{{key@language}}` with that language alone.
    pub(crate) fn fill(&mut self, template: &str) -> Result<String> {
        let mut html = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once("{{") {
            let (key, after) = after.split_once("}}").context("a {{ is never closed")?;
            html.push_str(before);
            match key.split_once('@') {
                Some((key, language)) => html.push_str(&self.text(key, language)?),
                None => self.push_translatable(&mut html, key, after)?,
            }
            rest = after;
        }
        Ok(html + rest)
    }

    /// Fails on a message that no template asked for.
    pub(crate) fn finish(self) -> Result<()> {
        match self.texts.keys().find(|key| !self.used.contains(*key)) {
            Some(key) => bail!("no page uses the message {key}"),
            None => Ok(()),
        }
    }

    fn push_translatable(&mut self, html: &mut String, key: &str, after: &str) -> Result<()> {
        let english = self.text(key, "en")?;
        if let Some(head) = html.strip_suffix("=\"").filter(|_| after.starts_with('"')) {
            let attribute = head.rsplit(char::is_whitespace).next().unwrap_or_default();
            let copies = self.copies(key, &format!("-{attribute}"))?;
            // The template's own quote closes the last copy.
            html.push_str(&format!("{english}\"{}", copies.trim_end_matches('"')));
        } else if ends_with_opening_tag(html) && after.starts_with("</") {
            html.pop();
            html.push_str(&format!("{}>{english}", self.copies(key, "")?));
        } else {
            bail!("{{{{{key}}}}} must be all of an element's text or of an attribute's value");
        }
        Ok(())
    }

    fn copies(&mut self, key: &str, suffix: &str) -> Result<String> {
        let copy =
            |language| Ok(format!(" data-{language}{suffix}=\"{}\"", self.text(key, language)?));
        LANGUAGES.into_iter().map(copy).collect()
    }

    fn text(&mut self, key: &str, language: &str) -> Result<String> {
        let text = self.texts.get(key).and_then(|by_language| by_language.get(language));
        let text = text.with_context(|| format!("there is no message {key} in {language}"))?;
        self.used.insert(key.to_owned());
        Ok(text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    }
}

fn ends_with_opening_tag(html: &str) -> bool {
    html.ends_with('>') && html.rsplit('<').next().is_some_and(|tag| !tag.starts_with('/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn messages() -> Messages {
        Messages::parse(r#"{"hi": {"en": "<Hi> & \"bye\"", "zh": "你好", "vi": "Chào"}}"#).unwrap()
    }

    #[test]
    fn text_is_english_with_every_language_beside_it() {
        let english = "&lt;Hi> &amp; &quot;bye&quot;";
        assert_eq!(
            messages().fill("<p>{{hi}}</p>").unwrap(),
            format!(r#"<p data-en="{english}" data-zh="你好" data-vi="Chào">{english}</p>"#)
        );
    }

    #[test]
    fn an_attribute_names_its_copies() {
        let html = messages().fill(r#"<a title="{{hi}}" id="a">"#).unwrap();
        assert!(html.ends_with(r#" data-zh-title="你好" data-vi-title="Chào" id="a">"#), "{html}");
    }

    #[test]
    fn a_missing_translation_is_refused_by_name() {
        let error = Messages::parse(r#"{"hi": {"en": "Hi", "zh": "你好"}}"#).err().unwrap();
        assert_eq!(error.to_string(), "the message hi has no translation into vi");
    }

    #[test]
    fn unknown_unused_and_misplaced_messages_are_refused() {
        assert!(messages().fill("<p>{{other}}</p>").is_err());
        assert!(messages().fill("<p>Oh, {{hi}}</p>").is_err());
        assert!(messages().fill("<p><b></b>{{hi}}</p>").is_err());
        assert!(messages().finish().is_err());
    }
}
