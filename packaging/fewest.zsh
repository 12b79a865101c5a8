#compdef fewest

# @TABLES@

_fewest() {
    local curcontext=$curcontext state state_descr line dashes
    local -a reply
    local -A opt_args

    # The flags of `help` are those that every command takes.
    _fewest_arguments help
    _arguments -C ${(M)reply:#--*} ': :->command' '*:: :->arguments' && return

    case $state in
    command)
        _fewest_commands
        _describe command reply
        ;;
    arguments)
        dashes=${words[(i)--]}
        if [[ $words[1] == test ]] && ((dashes < CURRENT)); then
            shift $dashes words
            ((CURRENT -= dashes))
            _normal
        else
            _fewest_arguments $words[1] && _arguments -S $reply
        fi
        ;;
    *) return 1 ;;
    esac
}

_fewest "$@"
