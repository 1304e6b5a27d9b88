#pragma once

namespace retro {

/// Has the browser draw the letters that the font last added lacks, such as those of a name.
void borrow_missing_glyphs();
/// The browser also knows where words end, in scripts that do not say.
void borrow_line_breaks();

}  // namespace retro
