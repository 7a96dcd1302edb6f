using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Chunkscope
{
    /// <summary>The little JSON that is written here. A player has no library that writes it off the main thread.</summary>
    static class Json
    {
        public static string Number(long number) => number.ToString(CultureInfo.InvariantCulture);

        public static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";

        /// <summary>An object of these keys and JSON values, without those that are null.</summary>
        public static string Object(params (string Key, string Value)[] members) =>
            "{" + string.Join(",", members.Where(it => it.Value != null).Select(it => Text(it.Key) + ":" + it.Value)) + "}";

        public static string Text(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char c in text)
            {
                if (c < ' ' || c == '"' || c == '\\' || char.IsSurrogate(c)) quoted.Append("\\u").Append(((int)c).ToString("x4"));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }
    }
}
