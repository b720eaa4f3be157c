% memory
% [user, machine] = memory ()
%
% Show, or return in structs, how many bytes of memory this process uses and the machine has left.
% It needs Linux's /proc.
function [user, machine] = memory ()
  ADDRESS_SPACE = 2^48;
  if ! isfile ("/proc/meminfo")
    error ("memory: only Linux is supported");
  end
  report = [fileread("/proc/meminfo"), fileread("/proc/self/status")];
  bytes = @(name) 1024 * str2double (regexp (report, ['\<', name, ':\s*(\d+)'], "tokens", "once"));
  [free, total] = deal (bytes ("MemAvailable"), bytes ("MemTotal"));
  [resident, mapped] = deal (bytes ("VmRSS"), bytes ("VmSize"));
  free_with_swap = free + bytes ("SwapFree");
  if nargout == 0
    printf ("%-18s%12d KiB\n", "In this process:", resident / 1024, "Available:", free / 1024,
            "Installed:", total / 1024, "Free swap space:", bytes ("SwapFree") / 1024);
    return;
  end
  user = struct ("MaxPossibleArrayBytes", free_with_swap, "MemAvailableAllArrays", free_with_swap,
                 "ram_available_all_arrays", free, "MemUsedMATLAB", mapped,
                 "mem_used_octave", mapped, "ram_used_octave", resident);
  share = @(available, total) struct ("Available", available, "Total", total);
  machine = struct ("PhysicalMemory", share (free, total),
                    "SystemMemory", share (free_with_swap, total + bytes ("SwapTotal")),
                    "VirtualAddressSpace", share (ADDRESS_SPACE - mapped, ADDRESS_SPACE));
end
