//! Chat programs show a link's picture only if the page names it by a whole address.

const PICTURE: &str = "property=\"og:image\" content=\"";

/// `site` has no slash at its end. `None` for a file that names no picture.
pub fn with_address(page: &[u8], site: &str) -> Option<String> {
    let (before, rest) = str::from_utf8(page).ok()?.split_once(PICTURE)?;
    let site = site.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    Some(format!("{before}{PICTURE}{site}/{}", rest.trim_start_matches(['.', '/'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_gets_the_sites_address_which_stays_inside_its_attribute() {
        let page = format!("<meta {PICTURE}../../art/a.png\">");
        let named = with_address(page.as_bytes(), "https://a.example/\"><b").unwrap();
        assert_eq!(named, format!("<meta {PICTURE}https://a.example/&quot;>&lt;b/art/a.png\">"));
        assert_eq!(with_address(b"<p>", "https://a.example"), None);
    }
}
