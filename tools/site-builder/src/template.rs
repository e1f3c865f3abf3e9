//! Puts words into a page's template.
//!
//! A template holds `{{id}}` as the whole text of an element or the whole value of an attribute.
//! It becomes English, marked with `data-text[-<attribute>]="id"` for `page.js` to translate.

use anyhow::{Context, Result, bail};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) struct Texts {
    by_id: BTreeMap<String, String>,
    used: BTreeSet<String>,
}

impl Texts {
    pub(crate) fn new(by_id: BTreeMap<String, String>) -> Self {
        Self { by_id, used: BTreeSet::new() }
    }

    pub(crate) fn get(&mut self, id: &str) -> Result<&str> {
        self.used.insert(id.to_owned());
        Ok(self.by_id.get(id).with_context(|| format!("there is no message {id}"))?)
    }

    pub(crate) fn fill_html(&mut self, template: &str) -> Result<String> {
        self.fill(template, |html, id, text, after| {
            let text = escape(text);
            if let Some(head) = html.strip_suffix("=\"").filter(|_| after.starts_with('"')) {
                let attribute = head.rsplit(char::is_whitespace).next().unwrap_or_default();
                // The template's own quote closes the mark.
                *html += &format!("{text}\" data-text-{attribute}=\"{id}");
            } else if ends_with_opening_tag(html) && after.starts_with("</") {
                html.pop();
                *html += &format!(" data-text=\"{id}\">{text}");
            } else {
                bail!("{{{{{id}}}}} must be all of an element's text or of an attribute's value");
            }
            Ok(())
        })
    }

    /// For a template whose messages stand inside JSON strings.
    pub(crate) fn fill_json(&mut self, template: &str) -> Result<String> {
        self.fill(template, |json, _, text, _| {
            let quoted = serde_json::to_string(text)?;
            *json += &quoted[1..quoted.len() - 1];
            Ok(())
        })
    }

    /// `append` gets the output so far, the message's id and text, and the rest of the template.
    fn fill(
        &mut self,
        template: &str,
        append: impl Fn(&mut String, &str, &str, &str) -> Result<()>,
    ) -> Result<String> {
        let (mut filled, mut rest) = (String::new(), template);
        while let Some((before, after)) = rest.split_once("{{") {
            let (id, after) = after.split_once("}}").context("a {{ is never closed")?;
            filled.push_str(before);
            append(&mut filled, id, self.get(id)?, after)?;
            rest = after;
        }
        Ok(filled + rest)
    }

    /// Fails on a message that nothing asked for.
    pub(crate) fn finish(&self) -> Result<()> {
        match self.by_id.keys().find(|id| !self.used.contains(*id)) {
            Some(id) => bail!("no page uses the message {id}"),
            None => Ok(()),
        }
    }
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;").replace('{', "&#123;")
}

fn ends_with_opening_tag(html: &str) -> bool {
    html.ends_with('>') && html.rsplit('<').next().is_some_and(|tag| !tag.starts_with('/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts() -> Texts {
        Texts::new([("hi".into(), "<Hi> & \"bye\"".into())].into())
    }

    #[test]
    fn words_stay_text_and_are_marked_with_their_id() {
        let text = "&lt;Hi> &amp; &quot;bye&quot;";
        assert_eq!(
            texts().fill_html(r#"<p title="{{hi}}">{{hi}}</p>"#).unwrap(),
            format!(r#"<p title="{text}" data-text-title="hi" data-text="hi">{text}</p>"#)
        );
        assert_eq!(texts().fill_json(r#"["{{hi}}"]"#).unwrap(), r#"["<Hi> & \"bye\""]"#);
    }

    #[test]
    fn unknown_unused_and_misplaced_messages_are_refused() {
        assert!(texts().fill_html("<p>{{other}}</p>").is_err());
        assert!(texts().fill_html("<p>Oh, {{hi}}</p>").is_err());
        assert!(texts().fill_html("<p><b></b>{{hi}}</p>").is_err());
        assert!(texts().finish().is_err());
    }
}
