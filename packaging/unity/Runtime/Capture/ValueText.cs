using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

namespace Chunkscope
{
    /// <summary>How a shared value reads. Most have no ToString of their own, so their fields are shown.</summary>
    static class ValueText
    {
        const int MaxLength = 200, MaxDepth = 3;

        public static string Of(object value)
        {
            try
            {
                string text = Of(value, MaxDepth) ?? "";
                return text.Length <= MaxLength ? text : text.Substring(0, MaxLength - 1) + "…";
            }
            catch (Exception failure)
            {
                return value.GetType().Name + " (its ToString threw " + failure.GetType().Name + ")";
            }
        }

        static string Of(object value, int depth)
        {
            switch (value)
            {
                case null: return "null";
                case Pointer _: return "pointer";
                case Array array: return array.GetType().GetElementType().Name + "[" + array.Length + "]";
                case IConvertible plain: return plain.ToString(CultureInfo.InvariantCulture);
            }
            Type type = value.GetType();
            Type printer = type.GetMethod(nameof(ToString), Type.EmptyTypes).DeclaringType;
            if (printer != typeof(object) && printer != typeof(ValueType)) return value.ToString();
            if (depth == 0 || !type.IsValueType) return type.Name;
            var fields = TypeEntry.FieldsOf(type).Select(field => NameOf(field) + "=" + Of(field.GetValue(value), depth - 1));
            return type.Name + "[" + string.Join(", ", fields) + "]";
        }

        /// <summary>The field behind a property is called &lt;Name&gt;k__BackingField.</summary>
        static string NameOf(FieldInfo field) => field.Name.TrimStart('<').Split('>')[0];
    }
}
