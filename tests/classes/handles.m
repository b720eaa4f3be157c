addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));

account = Savings (5);
alias = account;
alias.deposit (4);
assert (account.balance, 13.5);
assert (account == alias && account != Savings (5));
assert (isa (account, "Account") && isa (account, "handle") && isobject (account));
assert ([Account.LIMIT, account.LIMIT], [100 100]);
assert (methods (account), {"Savings"; "delete"; "deposit"});
assert (?Savings < ?Account);
fail ("account.balance = 1", "protected access");
fail ("fee (account)", "protected access");
fail ("account.LIMIT = 1", "constant");
fail ("account.missing", "unknown method or property");

account.next = Account ();
account.next.owner = "second";
account.owner = "first";
clear alias
disp ("still open");
clear account
disp ("done");
