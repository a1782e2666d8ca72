# shellcheck shell=bash
# Sets up the fonts of the README's picture, which are those of an Android phone.

# They are unpacked and not installed, since new system fonts would move text in the tests.
need_picture_fonts() {
  local folder="$TOOL_CACHE/picture-fonts"
  export FONTCONFIG_FILE="$folder/fonts.conf"
  [[ -f "$FONTCONFIG_FILE" ]] && return
  have apt-get || fail "the picture's fonts come from Debian, and there is no apt to fetch them."
  say "Unpacking Roboto and Noto into $folder"
  mkdir -p "$folder"
  (
    cd "$folder" || exit
    as_root apt-get update -qq
    apt-get download -qq fonts-roboto-unhinted fonts-noto-core
    for package in *.deb; do dpkg-deb --extract "$package" .; done
    rm ./*.deb
  )
  cat >"$FONTCONFIG_FILE" <<XML
<fontconfig>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir>$folder/cache</cachedir>
  <selectfont><rejectfont><glob>*Condensed*</glob></rejectfont></selectfont>
  <alias binding="same"><family>system-ui</family><prefer><family>Roboto</family></prefer></alias>
  <alias binding="same"><family>sans</family><prefer><family>Roboto</family></prefer></alias>
  <alias binding="same"><family>sans-serif</family><prefer><family>Roboto</family></prefer></alias>
</fontconfig>
XML
}
