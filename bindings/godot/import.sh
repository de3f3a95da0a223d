#!/bin/sh
# Registers the add-on's classes in a project, as opening it in the editor does.
# Usage: import.sh GODOT PROJECT
set -eu

# Headless Godot can abort as it quits from the run in which it first finds any extension.
mkdir -p "$2/.godot"
echo res://addons/rummicore/rummicore.gdextension > "$2/.godot/extension_list.cfg"
limit=
command -v timeout >/dev/null && limit="timeout 300"
$limit "$1" --headless --quiet --import --path "$2"
