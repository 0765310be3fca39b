#!/usr/bin/env bash
# Makes the tarball and the .deb in build/packages, from a finished build. "./dev package" calls it.
set -euo pipefail
toolchain=$(readlink -f .toolchain)
version=$(build/bin/brokerdrill --version | cut -d ' ' -f 2)
name=brokerdrill-$version-linux-$(uname -m)
out=$PWD/build/packages
tree=$out/$name
borrowed=() # the toolchain's files that are in the package

# Argument: a path within the toolchain. It keeps its place, as the libraries find each other by relative paths.
borrow() {
    install -D -m 644 "$toolchain/$1" "$tree/$1"
    borrowed+=("$(realpath --relative-to="$toolchain" "$toolchain/$1")")
}

bundle_program() {
    cmake --install build --prefix "$tree" --strip >/dev/null
    install -D "$tree/bin/brokerdrill" "$tree/libexec/brokerdrill"
    install packaging/launcher.sh "$tree/bin/brokerdrill"
    # shellcheck disable=SC2016 # for the loader
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$tree/libexec/brokerdrill"
    printf '[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\nTranslations = share/qt6/translations\n' >"$tree/libexec/qt.conf"
    install -D -m 644 packaging/fonts.conf "$tree/etc/fonts.conf"
}

bundle_libraries() {
    local file loaded=(build/bin/brokerdrill)
    for file in platforms/libq{xcb,wayland,offscreen} wayland-shell-integration/libxdg-shell \
        wayland-decoration-client/libbradient platforminputcontexts/lib{compose,ibus}platforminputcontextplugin \
        platformthemes/libqxdgdesktopportal sqldrivers/libqsqlite imageformats/libqsvg iconengines/libqsvgicon \
        tls/libqopensslbackend; do
        borrow "lib/qt6/plugins/$file.so"
        loaded+=("$toolchain/lib/qt6/plugins/$file.so")
    done
    borrow lib/sasl2/libgssapiv2.so # Kerberos
    loaded+=("$toolchain/lib/sasl2/libgssapiv2.so")
    # All that they load, but for the C library.
    while read -r file; do
        [[ $(readlink -f "$file") != "$toolchain"/* ]] || borrow "lib/$(basename "$file")"
    done < <(ldd "${loaded[@]}" | sed -n 's|.* => \(/.*\) (0x.*|\1|p' | sort -u)
    strip --strip-debug "$tree"/lib/lib{stdc++,gcc_s}.so.*
    for file in share/qt6/translations/qtbase_{de,zh_CN}.qm; do borrow "$file"; done
}

bundle_fonts() {
    local file licences=$tree/share/doc/brokerdrill/third-party
    for file in /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold}.otf \
        /usr/share/fonts/truetype/{dejavu/DejaVuSansMono.ttf,wqy/wqy-microhei.ttc}; do
        install -D -m 644 -t "$tree/share/fonts" "$file"
    done
    for file in fonts-inter fonts-dejavu-core fonts-wqy-microhei; do
        install -D -m 644 -t "$licences/$file" "/usr/share/doc/$file/copyright"
    done
}

# Of each package that a bundled file is from, and of the two libraries that are only headers.
collect_licences() {
    local package release source licence licences=$tree/share/doc/brokerdrill/third-party
    cat >"$licences/README" <<'TEXT'
The libraries are the builds of conda-forge. The recipes at https://github.com/conda-forge, one "feedstock" for each, name
their sources. The fonts are from Debian. SQLite is in the public domain. This software is based in part on the work of the
FreeType Team (https://freetype.org), under the FreeType License.

TEXT
    install -D -m 644 -t "$licences/libgcc" "$toolchain/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION"
    # shellcheck disable=SC2016 # for jq
    jq -r --arg files "${borrowed[*]} include/nlohmann/json.hpp include/tl/expected.hpp" \
        '($files | split(" ")) as $ours | select($ours - .files != $ours) | [.name, .version, .link.source, .license] | @tsv' \
        "$toolchain"/conda-meta/*.json | while IFS=$'\t' read -r package release source licence; do
        printf '%-24s %-16s %s\n' "$package" "$release" "$licence" >>"$licences/README"
        [ -d "$source/info" ] || { echo "$source is gone from conda's cache. Delete .toolchain, and try again." >&2 && exit 1; }
        [ ! -d "$source/info/licenses" ] || cp -rL "$source/info/licenses" "$licences/$package"
    done
}

make_deb() {
    local root=$out/deb folder
    mkdir -p "$root"/{DEBIAN,usr/bin,usr/lib,usr/share}
    cp -a "$tree" "$root/usr/lib/brokerdrill"
    ln -s ../lib/brokerdrill/bin/brokerdrill "$root/usr/bin/brokerdrill"
    for folder in applications bash-completion doc icons man mime; do
        mv "$root/usr/lib/brokerdrill/share/$folder" "$root/usr/share/"
    done
    gzip -9n "$root/usr/share/man/man1/brokerdrill.1"
    cp LICENSE "$root/usr/share/doc/brokerdrill/copyright"
    # Installing openssh-server opens a machine to logins, so that is left to its owner.
    cat >"$root/DEBIAN/control" <<CONTROL
Package: brokerdrill
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The brokerdrill project
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: libc6 (>= 2.34), ca-certificates, xkb-data
Recommends: default-jre-headless, maven, openssh-client, iptables, iproute2, libsecret-tools
Suggests: openssh-server
Section: devel
Priority: optional
Description: failure drills for Apache Kafka
 A desktop console that breaks a broker over SSH, shows the election and what
 the clients felt, and checks every acknowledged record against the log.
CONTROL
    dpkg-deb --root-owner-group -Zxz -z3 --build "$root" "$out" >/dev/null
    rm -r "$root"
}

umask 022
rm -rf "$out"
bundle_program
bundle_libraries
bundle_fonts
collect_licences
tar -C "$out" --owner=0 --group=0 -czf "$tree.tar.gz" "$name"
make_deb
rm -r "$tree"
du -h "$out"/*
