#!/bin/sh
# Prints the licence notices of all that the given packages link or embed, for
# the platform that GOOS and GOARCH name: scripts/notices.sh ./cmd/server
set -eu
cd "$(dirname "$0")/.."

# licences DIR lists the notices in a directory.
licences() {
	find "$1" -maxdepth 1 -type f ! -name '*.go' \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname 'patents*' \) | sort
}

# show TITLE DIR prints them.
show() {
	licences "$2" | while read -r file; do
		printf '\n======== %s: %s ========\n\n' "$1" "${file##*/}"
		cat "$file"
	done
}

echo "Digit Duel is built with the following software, under these terms."
show "Go $(go env GOVERSION)" "$(go env GOROOT)"

# A package may have a notice of its own, besides its module's.
linked=$(CGO_ENABLED=0 go list -race=false -deps -f '{{with .Module}}{{if not .Main}}module {{.Path}}@{{.Version}} {{.Dir}}
{{if ne $.Dir .Dir}}package {{$.ImportPath}} {{$.Dir}}{{end}}{{end}}{{end}}' "$@")
echo "$linked" | sort -u | while read -r kind name dir; do
	if [ "$kind" = module ] && [ -z "$(licences "$dir")" ]; then
		echo "notices: $name has no licence file" >&2
		exit 1
	fi
	[ -z "$kind" ] || show "$name" "$dir"
done

# The pages embed scripts that are no Go module, or whose module omits their notices.
find scripts/notices internal/web -type d | sort | while read -r dir; do
	show "${dir##*/}" "$dir"
done
