# Completes blockwright-cli from its own help, so that the two cannot disagree.
# shellcheck shell=bash

_blockwright_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --metric) choices='move slide step' ;;
    --kind) choices='rolling sliding rush-hour tiles doors judge' ;;
    --method) choices='shortest rows' ;;
    --solutions) choices='none moves diagrams' ;;
    --goal) choices='blank-last blank-first spiral next' ;;
    --encoding) choices='gbk big5 windows-1252 utf-16le' ;;
    --format | --to) choices='json poj coursera codewars grid code rush-hour gnome jeantimex tiles shape-grid cars bricks polyomino digit-map tiled' ;;
    *)
        if [ "$COMP_CWORD" = 1 ]; then
            choices=$("$1" --help | sed -nE 's/^  ([a-z-]+) .*/\1/p')
        elif [[ $word == -* ]]; then
            choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
        else
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _blockwright_cli blockwright-cli
