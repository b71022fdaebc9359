#!/bin/sh
# Adds FrameLink, from the folder that this script is in, to one user's desktop.
#   ./install.sh            menu entry, icon, *.framelink files, and ~/.local/bin/framelink
#   ./install.sh --remove   takes those away again; projects and settings stay
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/framelink.desktop
icon=$data/icons/hicolor/scalable/apps/framelink.svg
file_type=$data/mime/packages/framelink.xml
command=$HOME/.local/bin/framelink

add() {
    for file in "$entry" "$icon" "$file_type" "$command"; do
        mkdir -p "$(dirname "$file")"
    done
    cp "$here/share/framelink.svg" "$icon"
    cp "$here/share/framelink.xml" "$file_type"
    # An Exec line is unescaped twice: as a string, then as a command.
    quoted=$(printf '%s' "$here/framelink" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/share/framelink.desktop"
        printf 'Exec="%s" open %%f\n' "$quoted"
    } >"$entry"
    if [ -L "$command" ] || [ ! -e "$command" ]; then
        ln -sf "$here/framelink" "$command"
    else
        echo "$command exists already and is left as it is."
    fi
    echo "FrameLink is in the applications menu. If you move this folder, run install.sh again."
    if command -v fc-list >/dev/null && [ -z "$(fc-list :lang=ja)" ]; then
        echo "No Japanese font is installed. On Debian or Ubuntu: sudo apt install fonts-noto-cjk"
    fi
}

remove() {
    rm -f "$entry" "$icon" "$file_type"
    if [ "$(readlink "$command")" = "$here/framelink" ]; then
        rm "$command"
    fi
    echo "FrameLink is out of the applications menu. This folder can now be deleted."
}

refresh() {
    if command -v "$1" >/dev/null && [ -d "$2" ]; then
        "$1" "$2"
    fi
}

case "$*" in
"") add ;;
--remove) remove ;;
*)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
