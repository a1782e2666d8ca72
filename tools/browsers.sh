# shellcheck shell=bash
# Sets up the three browser engines that the tests drive.

need_chromium() {
  [[ -n "${CHROMIUM:-}" ]] || have chromium-browser || have google-chrome ||
    need_program chromium chromium
}

# Chromium without its windows runs a test in half the time. Debian has it, and not every system does.
want_headless_shell() {
  [[ -n "${CHROMIUM:-}" ]] || ! grep -qsx ID=debian /etc/os-release ||
    need_program chromium-headless-shell chromium-headless-shell
}

need_firefox() {
  have firefox || need_program firefox-esr firefox-esr
  have geckodriver || use_cached geckodriver
  have geckodriver && return
  if have micromamba; then
    conda_install geckodriver geckodriver
  else
    need_rust
    cargo_install geckodriver geckodriver --locked
  fi
}

# Asked first, so that nobody waits through the other checks to hear it.
need_linux() {
  [[ "$(uname -s)" == Linux ]] ||
    fail "the WebKit tests drive WebKitGTK, which needs Linux. Here, run './x check'," \
      "'./x build', and './x e2e' with CHROMIUM set to Chrome's path."
}

need_webkit() {
  need_program WebKitWebDriver webkit2gtk-driver
  need_program xvfb-run xvfb
  need_program xauth xauth
}
