#!/bin/sh
# Builds the release archives and their checksums in dist/, replacing what is there.
#
#   VERSION    the release's name (default: from git describe)
#   PLATFORMS  os/arch pairs, separated by spaces (default: all six)
set -eu
cd "$(dirname "$0")/.."

version=${VERSION:-$(git describe --tags --always --dirty 2>/dev/null || echo dev)}
platforms=${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64}

fail() {
	echo "dist: $1" >&2
	exit 1
}

# The version becomes part of file names and of the linker's flags.
case $version in
*[!A-Za-z0-9._+-]*) fail "the version \"$version\" may hold only letters, digits and . _ + -; set VERSION" ;;
esac
case $platforms in
*windows/*) command -v zip >/dev/null || fail "the Windows archives need zip; install it or set PLATFORMS" ;;
esac

checksum() {
	if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# archive OS ARCH leaves one archive in $work/dist.
archive() {
	name=digitduel-$version-$1-$2
	mkdir "$work/$name"
	for program in server play; do
		[ -d "cmd/$program" ] || continue
		CGO_ENABLED=0 GOOS=$1 GOARCH=$2 go build -trimpath -ldflags "-s -w -X main.version=$version" \
			-o "$work/$name/" "./cmd/$program"
	done
	GOOS=$1 GOARCH=$2 scripts/notices.sh ./cmd/server ./cmd/play >"$work/$name/NOTICES.txt"
	# With the contract and the sample deck, which the docs refer to.
	for file in README.md LICENSE docs/* api/openapi.yaml examples/deck.*; do
		[ -e "$file" ] || continue
		mkdir -p "$work/$name/$(dirname "$file")"
		cp -R "$file" "$work/$name/$file"
	done
	case $1 in
	windows) (cd "$work" && zip -qr "dist/$name.zip" "$name") ;;
	*) COPYFILE_DISABLE=1 tar -C "$work" -czf "$work/dist/$name.tar.gz" "$name" ;; # no ._ files from macOS
	esac
}

# Everything is made aside, so a failed build leaves dist/ as it was.
umask 022
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
mkdir "$work/dist"

for platform in $platforms; do
	echo "building $platform" >&2
	archive "${platform%/*}" "${platform#*/}"
done
(cd "$work/dist" && checksum digitduel-* >SHA256SUMS)
rm -rf dist
mv "$work/dist" dist
ls dist/*
