% Times each text function, and prints its name, the seconds for one call and a digest of the result.
% The arguments are the least seconds to spend on a case, and a pattern for the names to run.
1;

function measure (name, call, least_seconds)
  digest = hash ("md5", flattened (call ()));
  count = 1;
  do
    started = tic ();
    for k = 1:count
      result = call ();
    end
    seconds = toc (started);
    each = seconds / count;
    count *= 4;
  until seconds >= least_seconds
  printf ("%s\t%.4g\t%s\n", name, each, digest);
end

function text = flattened (x)
  if iscell (x) && ! iscellstr (x)
    text = flattened (cellfun (@flattened, x, "UniformOutput", false));
  elseif iscell (x)
    text = sprintf ("%s|", x{:});
  elseif ischar (x)
    text = x(:)';
  else
    text = sprintf ("%.12g|", x);
  end
end

n = 20000;
numbers = mod ((1:n)' * 7919, 10007) / 8;
words = strsplit (sprintf ("Word%d ", mod ((1:n) * 7919, 5003))(1:end-1));
numerals = strsplit (sprintf ("%g ", numbers)(1:end-1));
padded = strcat ({"  "}, words, {" "});
text = strjoin (words, ",");
numeric_text = strjoin (numerals, " ");
dates = cellstr (datestr (738000 + (1:200)' / 7, 31));
json = jsonencode (struct ("id", num2cell (1:n/10), "name", words(1:n/10)));
line = "alpha,beta,12.5,gamma,delta";
few = {"alpha", "beta", "gamma", "beta", "delta"};
others = {"gamma", "omega", "alpha"};

cases = {
  "sprintf", @() sprintf ("%s=%d (%.3f)", "key", 42, pi), @() sprintf ("%.3f,", numbers)
  "num2str", @() num2str (12.5), @() num2str (numbers)
  "int2str", @() int2str (12.5), @() int2str (numbers)
  "mat2str", @() mat2str ([1, 2.5; 3, 4]), @() mat2str (numbers)
  "dec2bin", @() dec2bin (77), @() dec2bin (1:n)
  "str2double", @() str2double ("12.5"), @() str2double (numerals)
  "str2num", @() str2num ("1 2 3"), @() str2num (numeric_text)
  "sscanf", @() sscanf ("1 2.5 3", "%f"), @() sscanf (numeric_text, "%f")
  "strsplit", @() strsplit (line, ","), @() strsplit (text, ",")
  "ostrsplit", @() ostrsplit (line, ","), @() ostrsplit (text, ",")
  "strtok", @() strtok (line, ","), @() strtok (words, "d")
  "strjoin", @() strjoin (few, ", "), @() strjoin (words, ", ")
  "strcat", @() strcat ("alpha", "_", "beta"), @() strcat (words, "_", numerals)
  "strtrim", @() strtrim ("  alpha "), @() strtrim (padded)
  "strrep", @() strrep (line, "beta", "b"), @() strrep (text, "Word", "w")
  "strfind", @() strfind (line, "ta"), @() strfind (text, "d1")
  "regexp", @() regexp (line, '(\d+)\.(\d+)', "tokens", "once"), @() regexp (text, '\d+', "match")
  "regexp_cells", @() regexp (few, 'ta$', "once"), @() regexp (words, '\d+', "match", "once")
  "regexprep", @() regexprep (line, '\d+', "#"), @() regexprep (text, '(\w)(\d+)', "$2$1")
  "upper", @() upper (line), @() upper (words)
  "lower_text", @() lower (line), @() lower (text)
  "isspace", @() isspace (line), @() isspace (numeric_text)
  "strcmp", @() strcmp (line, "alpha"), @() strcmp (words, "Word7")
  "strcmpi", @() strcmpi (few, "BETA"), @() strcmpi (words, "word7")
  "startsWith", @() startsWith (line, "alpha"), @() startsWith (words, "Word1")
  "char", @() char (few), @() char (words)
  "sort", @() sort (few), @() sort (words)
  "unique", @() unique (few), @() unique (words)
  "unique_indices", @() nthargout (3, @unique, few), @() nthargout (3, @unique, words)
  "ismember", @() ismember ("beta", few), @() ismember (words, words(1:999))
  "ismember_cells", @() ismember (few, others), @() nthargout (2, @ismember, words, words)
  "setdiff", @() setdiff (few, others), @() setdiff (words, words(1:999))
  "intersect", @() intersect (few, others), @() intersect (words, words(1:999))
  "union", @() union (few, others), @() union (words, numerals)
  "fullfile", @() fullfile ("data", "run", "a.csv"), @() fullfile ("data", words)
  "fileparts", @() fileparts ("data/run/a.csv"), []
  "validatestring", @() validatestring ("gam", others), []
  "datestr", @() datestr (738000.25, 31), @() datestr (738000 + (1:200)' / 7, 31)
  "datenum", @() datenum (dates{1}, "yyyy-mm-dd HH:MM:SS"), @() datenum (dates, "yyyy-mm-dd HH:MM:SS")
  "jsondecode", @() jsondecode ('{"a": [1, 2]}').a, @() numel (jsondecode (json))
  "jsonencode", @() jsonencode (few), @() jsonencode (words)
};

least_seconds = str2double (argv (){end-1});
for k = find (! cellfun ("isempty", regexp (cases(:, 1), argv (){end}, "once")))'
  measure ([cases{k, 1}, " small"], cases{k, 2}, least_seconds);
  if ! isempty (cases{k, 3})
    measure ([cases{k, 1}, " large"], cases{k, 3}, least_seconds);
  end
end
