% Run a program from one file into another, which is replaced only if the program succeeds.
function filter_file (caller, command, source, target)
  partial = [target, ".partial"];
  script = 'from=$1 to=$2; shift 2; "$@" < "$from" > "$to" || { s=$?; rm -f -- "$to"; exit $s; }';
  run_or_fail (caller, [{"sh", "-c", script, caller, source, partial}, command]);
  rename (partial, target);
end
