# shellcheck shell=bash disable=SC2154 # $root and $cache are from scripts/common.sh, and $work from lib.sh.
# How the checks make images: with Docker where an engine runs, and otherwise with buildah.

readonly image=localhost/baize-check
export BUILDAH_ISOLATION=chroot

engine_runs() { docker info >/dev/null 2>&1; }

# clean_checkout FOLDER makes what a clone would give if all were committed, as Git for Windows would write it.
clean_checkout() (
  export GIT_INDEX_FILE=$work/index
  git -C "$root" add --all
  git -C "$root" -c core.autocrlf=true checkout-index --all --prefix="$1/"
)

# debian_sources SUITE prints this machine's own Debian mirrors, for that suite.
debian_sources() {
  local own
  own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  # shellcheck disable=SC2016 # APT expands it.
  apt-get indextargets --no-release-info --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' |
    grep -E " $own(-security|-updates)? main$" | sed "s/ $own/ $1/" | sort -u
}

# bare_debian SUITE prints the name of an image of it. With no engine there may be no registry either, so
# buildah's is made from the mirror.
bare_debian() {
  local name=localhost/baize-$1 scratch
  if ! buildah inspect --type image "$name" >/dev/null 2>&1; then
    debian_sources "$1" | mmdebstrap --quiet --variant=minbase "$1" "$work/$1.tar" - || return
    scratch=$(buildah from scratch)
    buildah add --quiet "$scratch" "$work/$1.tar" / >&2
    buildah commit --quiet --rm "$scratch" "$name" >&2
  fi
  echo "$name"
}

# buildah_build FILE TAG CONTEXT [FLAG...]. Only Docker's image format has a health check.
buildah_build() {
  buildah build --format docker --layers --pull-never --network host --build-arg BASE="$(bare_debian bookworm)" \
    --file "$1" --tag "$2" "${@:4}" "$3"
}

# Builds $image from a clean checkout, which it leaves in $work/checkout.
build_image() {
  local context=$work/checkout objects=${CCACHE_DIR:-${cache%/*}/ccache}
  local file=$context/docker/Dockerfile
  "$root/scripts/setup" image
  clean_checkout "$context"
  if engine_runs; then
    docker build --file "$file" --tag "$image" "$context"
    return
  fi

  "$root/scripts/setup" buildah
  mkdir -p "$objects"
  # The stage with the tools is kept, by its name. The others are made afresh, from this machine's compiler cache.
  buildah_build "$file" "$image-tools" "$context" --target tools
  buildah rmi "$image" >/dev/null 2>&1 || true
  buildah_build "$file" "$image-build" "$context" --target build --volume "$objects:/root/.cache/ccache"
  buildah_build "$file" "$image" "$context" --volume "$objects:/root/.cache/ccache"
  buildah rmi "$image-build" >/dev/null
}
